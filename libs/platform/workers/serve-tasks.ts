import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { Refusal, type RefusalData } from '#contracts/refusal';

export type Tasks<T> = { [Name in keyof T]: (input: never) => unknown };
export type TaskReply = { output: unknown } | { refusal: RefusalData };

/** The default export of a worker script. A refusal would lose its code on the way as an error. */
export function serveTasks<T extends Tasks<T>>(
  tasks: T,
): (task: { name: keyof T; input: never }) => Promise<TaskReply> {
  return async ({ name, input }) => {
    try {
      return { output: await tasks[name](input) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.toData() };
      throw error;
    }
  };
}

/** From a streaming task, which then waits for the answer: an output, or else a call for more input. */
export type StreamMessage<Output> = { output: Output } | 'next';

/** `types` is never set; it carries those of the stream. */
export type StreamingTask<Input, Output> = ((port: MessagePort) => Promise<void>) & {
  types?: { input: Input; output: Output };
};

/** A task for `WorkerPool.stream`. It takes each input only when it is ready for it. */
export function streamingTask<Input, Output>(
  transform: (inputs: AsyncIterable<Input>) => AsyncIterable<Output>,
): StreamingTask<Input, Output> {
  return async (port) => {
    const exchange = async (message: StreamMessage<Output>): Promise<IteratorResult<Input>> => {
      port.postMessage(message);
      return ((await once(port, 'message')) as [IteratorResult<Input>])[0];
    };
    const inputs = { [Symbol.asyncIterator]: () => ({ next: () => exchange('next') }) };
    for await (const output of transform(inputs)) await exchange({ output });
  };
}
