/** A value that is JSON already. It goes from the service that wrote it to the client unparsed. */
export class JsonText<Value> {
  /** Never set; it carries the type. */
  declare readonly value?: Value;

  constructor(readonly text: string) {}

  static of<Value>(value: Value): JsonText<Value> {
    return new JsonText(JSON.stringify(value));
  }
}
