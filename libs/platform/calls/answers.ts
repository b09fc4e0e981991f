import type { CallShape, CommandContext, InputOf, OutputOf } from '#contracts/call';
import type { JsonText } from './json-text';

export type Answerer<C extends CallShape> = (
  input: InputOf<C>,
  context: CommandContext,
) => Promise<OutputOf<C> | JsonText<OutputOf<C>>> | OutputOf<C>;

const callsByMethod = new WeakMap<object, CallShape>();

/** Marks the provider's method that answers a call. Its signature is checked against the contract. */
export function Answers<C extends CallShape>(call: C) {
  return <Method extends Answerer<C>>(
    _target: object,
    _key: string,
    { value }: TypedPropertyDescriptor<Method>,
  ): void => {
    if (value) callsByMethod.set(value, call);
  };
}

export function callAnsweredBy(method: unknown): CallShape | undefined {
  return typeof method === 'function' ? callsByMethod.get(method) : undefined;
}
