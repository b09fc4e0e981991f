import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import type { Action } from '#contracts/actions';
import type { Understood } from '#contracts/conversation/entry';
import { BUILT_IN_MODEL } from '#contracts/conversation/built-in-model';
import { ReadTodos } from '#contracts/todos/calls';
import type { Understanding } from '#language/intent';
import { type Setting, settingOf } from '#language/setting';
import { understand } from '#language/understand';
import type { ReplyOptions } from '#llm/model';
import { Calls } from '#platform/calls/calls';
import { WorkerPool } from '#platform/workers/worker-pool';
import type { Situation } from '../drafts/situation';
import type { AgentModel, AgentReply, AgentRequest } from '../prompt/agent-request';
import { languageOfRun } from '../conversations/run';
import { CALL_ID_PREFIX, exchangeOf } from './exchange';
import { plain } from '../conversations/markdown';
import { reportOn } from './replies/report';
import { wordsIn } from './replies/words';
import type { Step } from './scene';
import { asEntry, stepsFor } from './steps';
import type { UnderstandTasks } from './understand.worker';

const MAX_QUOTED_WORDS = 4;
/** A longer message, such as a pasted list, is read on a thread, so that nobody else waits for it. */
const MAX_LENGTH_READ_AT_ONCE = 120;

function replyOf(steps: Step[], { conversation }: Situation, understood?: Understood): AgentReply {
  const toolCalls = steps
    .filter((step) => typeof step !== 'string')
    .map(({ name, input }, index) => ({
      id: `${CALL_ID_PREFIX}${conversation.version}_${index}`,
      name,
      arguments: JSON.stringify(input),
    }));
  const text = steps.filter((step) => typeof step === 'string').join('\n\n');
  return { reasoning: '', text, toolCalls, understood, isByCode: true };
}

/** Carries out what a message was understood to ask, whoever read it; or says what is unclear. */
export function replyTo(
  understanding: Understanding,
  situation: Situation,
  setting: Setting,
): AgentReply {
  const words = wordsIn(languageOfRun(situation.conversation.run));
  if ('doubt' in understanding) {
    const { doubt, guess, words: quoted = [] } = understanding;
    const entry = asEntry(guess);
    const text = words.doubts[doubt](quoted.slice(0, MAX_QUOTED_WORDS).map(plain));
    return replyOf([text], situation, entry && { entry, is_added: false });
  }
  const { intents, asides = [] } = understanding;
  const { earlierRequests } = exchangeOf(situation.conversation.transcript);
  const steps = stepsFor({ situation, setting, words, intents, earlierRequests });
  const [action, ...more] = steps.filter((step): step is Action => typeof step !== 'string');
  const entry = more.length === 0 ? asEntry(action) : undefined;
  const remarks = asides.map((aside) => words.tookAsReason(plain(aside)));
  return replyOf([...remarks, ...steps], situation, entry && { entry, is_added: true });
}

/** Answers when no model does. One round makes all the calls, and the next relays their results. */
@Injectable()
export class BuiltInInterpreter implements AgentModel {
  readonly name = BUILT_IN_MODEL;
  readonly readsHistory = false;
  private readonly readers = new WorkerPool<UnderstandTasks>({
    script: join(__dirname, 'understand.worker.js'),
    activity: 'Reading the message',
    threads: 2,
    maxHeapMb: 256,
    deadlineMs: 30_000,
  });

  constructor(private readonly calls: Calls) {}

  async reply({ situation }: AgentRequest, { signal }: ReplyOptions): Promise<AgentReply> {
    const { run, transcript } = situation.conversation;
    const { answered } = exchangeOf(transcript);
    if (answered) return replyOf(reportOn(answered, wordsIn(languageOfRun(run))), situation);

    const { entry, correctsLast } = run?.options ?? {};
    if (entry) {
      const isAdded = correctsLast && run?.understoodBefore?.is_added;
      const steps: Step[] = isAdded ? [{ name: 'undo_change', input: {} }, entry] : [entry];
      return replyOf(steps, situation, { entry, is_added: true });
    }
    const setting = await this.settingOf(situation);
    return replyTo(await this.understand(situation, setting, signal), situation, setting);
  }

  async understand(
    { conversation: { transcript, userId } }: Situation,
    setting: Setting,
    signal?: AbortSignal,
  ): Promise<Understanding> {
    const { request, past } = exchangeOf(transcript);
    return Math.max(request.length, past?.previous?.length ?? 0) <= MAX_LENGTH_READ_AT_ONCE
      ? understand(request, setting, past)
      : this.readers.run('understand', [request, setting, past], { userId, signal });
  }

  async settingOf({ conversation, draft, now, goalIds }: Situation): Promise<Setting> {
    const { todos } = await this.calls.send(
      ReadTodos,
      {},
      { userId: conversation.userId, actor: 'agent', commandId: randomUUID() },
    );
    const draftedIds = draft.changes.map(({ itemId }) => itemId);
    return settingOf(draft.schedule, now, { goalIds, todos, draftedIds });
  }
}
