export const rounded = (value) => Number(value.toPrecision(3));
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const geometricMean = (values) => Math.exp(sum(values.map(Math.log)) / values.length);
export const listOf = (count, make) => Array.from({ length: count }, (_, index) => make(index));
