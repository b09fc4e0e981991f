/** State is plain JSON, so that it can be a snapshot or cross to a worker as it is. */
export type ById<Value> = Readonly<Record<number, Value>>;

export function withEntry<Value>(entries: ById<Value>, id: number, value: Value): ById<Value> {
  return { ...entries, [id]: value };
}

export function withoutEntry<Value>(entries: ById<Value>, id: number): ById<Value> {
  const { [id]: removed, ...rest } = entries;
  return rest;
}
