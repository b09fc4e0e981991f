import { type ChatRun, sendMessage } from '#client/chat';
import type { ConfirmationCard } from '#client/chat-events';
import type { TermwiseClient } from '#client/client';
import { Refusal } from '#contracts/refusal';
import { clientFor } from './connection';
import { openLineReader, print, printable, printProgress } from './terminal';

/** Prints a run as it streams, and gives the question that it stopped on, if any. */
async function showRun({ events }: ChatRun): Promise<ConfirmationCard | undefined> {
  let question: ConfirmationCard | undefined;
  let isMidLine = false;
  const endLine = (): void => {
    if (isMidLine) process.stdout.write('\n');
    isMidLine = false;
  };

  for await (const event of events) {
    if (event.kind === 'text') {
      // A terminal cannot take text back, so a replacement starts on a new line.
      if (event.mode === 'replace') endLine();
      process.stdout.write(printable(event.text));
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

interface ChatOptions {
  conversation?: string;
  accept?: true;
  reject?: true;
  json?: true;
}

type Answer = 'accept' | 'reject';

const YES = /^(y|yes|是|好|确认)$/i;

export class ChatSession {
  constructor(
    private readonly client: TermwiseClient,
    public conversationId?: string,
    private readonly asJson = false,
  ) {}

  /** Says whether the run stopped to wait for an accept. */
  async say(message: string, answer?: Answer): Promise<boolean> {
    const run = await sendMessage(this.client, {
      message,
      conversation_id: this.conversationId,
      extra: { confirm_action: answer },
    });
    this.conversationId = run.conversationId;
    if (!this.asJson) return (await showRun(run)) !== undefined;

    let isWaiting = false;
    for await (const event of run.events) {
      console.log(JSON.stringify({ conversation_id: run.conversationId, ...event }));
      isWaiting ||= event.kind === 'confirm';
    }
    return isWaiting;
  }
}

async function converse(session: ChatSession): Promise<void> {
  const reader = openLineReader();
  try {
    let isWaiting = false;
    for (
      let line;
      (line = (await reader.ask(isWaiting ? 'Accept? [y/N] ' : '> '))?.trim()) !== undefined;
    ) {
      if (isWaiting)
        isWaiting = await session.say(line || 'no', YES.test(line) ? 'accept' : 'reject');
      else if (line) isWaiting = await session.say(line);
    }
  } finally {
    reader.close();
  }
}

export async function chat(
  message: string,
  { conversation, accept, reject, json }: ChatOptions,
): Promise<void> {
  const session = new ChatSession(clientFor(), conversation, json);
  const answer = (reject && 'reject') ?? (accept && 'accept');
  let isWaiting = false;
  if (answer) isWaiting = await session.say(message || answer, answer);
  else if (message) isWaiting = await session.say(message);
  else await converse(session);

  if (!session.conversationId) return;
  printProgress(
    `Go on with: termwise chat -c ${session.conversationId}${isWaiting ? ' --accept (or --reject)' : ''}`,
  );
}
