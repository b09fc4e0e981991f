import { Injectable } from '@nestjs/common';
import type { Action } from '#contracts/actions';
import type { Understood } from '#contracts/conversation/entry';
import { BUILT_IN_MODEL } from '#contracts/conversation/built-in-model';
import { ReadTodos } from '#contracts/todos/calls';
import type { Doubt, Understanding } from '#language/intent';
import { type Setting, settingOf } from '#language/setting';
import type { ReplyOptions } from '#llm/model';
import { Calls, onBehalfOf } from '#platform/calls/calls';
import type { Situation } from '../drafts/situation';
import type { AgentModel, AgentReply, AgentRequest } from '../prompt/agent-request';
import { asksToRemember, languageOfRun } from '../conversations/run';
import { CALL_ID_PREFIX, exchangeOf } from './exchange';
import { InterpreterPool } from './interpreter-pool';
import { plain } from '../conversations/markdown';
import { reportOn } from './replies/report';
import { wordsIn } from './replies/words';
import type { Step } from './scene';
import { asEntry, stepsFor } from './steps';

const MAX_QUOTED_WORDS = 4;
const NOT_OF_A_TIME: Doubt[] = ['unknown-words', 'unclear', 'which-day'];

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

/** Answers when no model does. One round makes all the calls, and the next relays their results. */
@Injectable()
export class BuiltInInterpreter implements AgentModel {
  readonly name = BUILT_IN_MODEL;
  readonly readsHistory = false;
  private readonly pool = new InterpreterPool();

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
    const understanding = await this.understand(situation, setting, signal);
    return this.replyTo(understanding, situation, setting, signal);
  }

  understand(
    { conversation: { transcript, userId } }: Situation,
    { schedule, ...rest }: Setting,
    signal?: AbortSignal,
  ): Promise<Understanding> {
    const { request, past } = exchangeOf(transcript);
    return this.pool.run('understand', { userId, signal }, schedule, rest, request, past);
  }

  /** Carries out what a message was understood to ask, whoever read it; or says what is unclear. */
  async replyTo(
    understanding: Understanding,
    situation: Situation,
    setting: Setting,
    signal?: AbortSignal,
  ): Promise<AgentReply> {
    const { run, transcript, userId } = situation.conversation;
    const language = languageOfRun(run);
    const words = wordsIn(language);
    if ('doubt' in understanding) {
      const { doubt, guess, words: quoted = [] } = understanding;
      // "Remember that…" asks for nothing but the note that ends the run.
      if (run?.remembered && asksToRemember(run) && NOT_OF_A_TIME.includes(doubt))
        return replyOf([words.noted], situation);
      const entry = asEntry(guess);
      const text = words.doubts[doubt](quoted.slice(0, MAX_QUOTED_WORDS).map(plain));
      return replyOf([text], situation, entry && { entry, is_added: false });
    }
    const { intents, asides = [] } = understanding;
    const { earlierRequests } = exchangeOf(transcript);
    const { schedule, ...rest } = setting;
    const steps = await stepsFor(
      { situation, setting, words, intents, earlierRequests },
      (enquiry) => this.pool.run('answer', { userId, signal }, schedule, rest, enquiry, language),
    );
    const [action, ...more] = steps.filter((step): step is Action => typeof step !== 'string');
    const entry = more.length === 0 ? asEntry(action) : undefined;
    const remarks = asides.map((aside) => words.tookAsReason(plain(aside)));
    return replyOf([...remarks, ...steps], situation, entry && { entry, is_added: true });
  }

  async settingOf({ conversation, draft, now, goalIds }: Situation): Promise<Setting> {
    const { todos } = await this.calls.send(
      ReadTodos,
      {},
      onBehalfOf(conversation.userId, 'agent'),
    );
    const draftedIds = draft.changes.map(({ itemId }) => itemId);
    return settingOf(draft.schedule, now, { goalIds, todos, draftedIds });
  }
}
