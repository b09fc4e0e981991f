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
