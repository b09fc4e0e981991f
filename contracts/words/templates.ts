export type Values = Record<string, string | number>;

/** `{name}` gives a value; `{count|item|items}` gives a number with its noun. */
export function fill(template: string, values: Values): string {
  return template.replace(/\{(.+?)\}/g, (_, slot: string) => {
    const [name = '', one, many] = slot.split('|');
    const value = values[name] ?? '';
    return many ? `${value} ${(value === 1 && one) || many}` : String(value);
  });
}
