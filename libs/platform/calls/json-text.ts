/** A value that is JSON already. It goes from the service that wrote it to the client unparsed. */
export class JsonText<Value> {
  constructor(readonly text: string) {}

  toJSON(): Value {
    return JSON.parse(this.text) as Value;
  }

  static of<Value>(value: Value): JsonText<Value> {
    return new JsonText(JSON.stringify(value));
  }
}
