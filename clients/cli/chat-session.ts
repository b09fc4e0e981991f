import { sendMessage } from '#client/chat';
import type { TermwiseClient } from '#client/client';
import { clientFor } from './connection';
import { showRun } from './show-run';
import { openPrompter, progress } from './terminal';

export interface ChatOptions {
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
  const prompter = openPrompter();
  try {
    let isWaiting = false;
    for (
      let line;
      (line = (await prompter.ask(isWaiting ? 'Accept? [y/N] ' : '> '))?.trim()) !== undefined;
    ) {
      if (isWaiting)
        isWaiting = await session.say(line || 'no', YES.test(line) ? 'accept' : 'reject');
      else if (line) isWaiting = await session.say(line);
    }
  } finally {
    prompter.close();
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
  progress(
    `Go on with: termwise chat -c ${session.conversationId}${isWaiting ? ' --accept (or --reject)' : ''}`,
  );
}
