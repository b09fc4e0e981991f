/** State is plain JSON, so that it can be a snapshot or cross to a worker as it is. */
export type ById<Value> = Readonly<Record<number, Value>>;

export function withEntry<Value>(entries: ById<Value>, id: number, value: Value): ById<Value> {
  return { ...entries, [id]: value };
}

export function withoutEntry<Value>(entries: ById<Value>, id: number): ById<Value> {
  const { [id]: removed, ...rest } = entries;
  return rest;
}

/** The integers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

export function groupBy<Value, Key>(
  values: Iterable<Value>,
  keyOf: (value: Value) => Key,
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** Remembers a result for as long as its immutable argument lives. */
export function memoize<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Value;
  };
}
