import type { Run } from '#client/chat';
import type { Confirmation } from '#client/chat-events';
import { Refusal } from '#contracts/refusal';
import { plain, print } from './terminal';

/** Prints a run as it streams, and gives the question that it stopped on, if any. */
export async function showRun({ events }: Run): Promise<Confirmation | undefined> {
  let question: Confirmation | undefined;
  let isMidLine = false;
  const endLine = (): void => {
    if (isMidLine) process.stdout.write('\n');
    isMidLine = false;
  };

  for await (const event of events) {
    if (event.kind === 'text') {
      // A terminal cannot take text back, so a replacement starts on a new line.
      if (event.mode === 'replace') endLine();
      process.stdout.write(plain(event.text));
      isMidLine ||= event.text !== '';
    } else if (event.kind === 'tool' && event.tool.name === 'receipt') {
      endLine();
      print(`[${event.tool.summary}]`);
    } else if (event.kind === 'confirm') {
      question = event.confirm;
    } else if (event.kind === 'error') {
      endLine();
      throw new Refusal('upstream-failed', event.message);
    }
  }
  endLine();
  if (question) print(`${question.title} ${question.summary}`);
  return question;
}
