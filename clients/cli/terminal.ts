import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';

/** Course names and model output must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '');
}

export function print(text: string): void {
  console.log(printable(text));
}

/** Progress goes to standard error, so that it never mixes with a result. */
export function printProgress(text: string): void {
  console.error(printable(text));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export interface LineReader {
  /** Gives nothing once the input has ended. */
  ask(question: string, options?: { hidden: boolean }): Promise<string | undefined>;
  close(): void;
}

/** Works the same for a person at a terminal and for lines piped in. */
export function openLineReader(): LineReader {
  let isHidden = false;
  const output = new Writable({
    write(chunk: Buffer, _encoding, done) {
      if (!isHidden) process.stderr.write(chunk);
      done();
    },
  });
  const reader = createInterface({ input: process.stdin, output, terminal: process.stdin.isTTY });
  const lines = reader[Symbol.asyncIterator]();

  return {
    async ask(question, { hidden } = { hidden: false }) {
      reader.setPrompt(question);
      process.stderr.write(question);
      isHidden = hidden;
      const line = await lines.next();
      isHidden = false;
      if (hidden || !process.stdin.isTTY) process.stderr.write('\n');
      return line.done ? undefined : line.value;
    },
    close: () => reader.close(),
  };
}
