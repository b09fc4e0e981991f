import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Action } from '#contracts/actions';
import type { Understood } from '#contracts/conversation/entry';
import { BUILT_IN_MODEL } from '#contracts/conversation/messages';
import { ReadTodos } from '#contracts/todos/calls';
import type { Understanding } from '#language/intent';
import { type Setting, settingOf } from '#language/setting';
import { understand } from '#language/understand';
import { Calls } from '#platform/calls/calls';
import type { Situation } from '../drafts/situation';
import type { AgentModel, AgentReply, AgentRequest } from '../prompt/agent-request';
import { languageOfRun } from '../prompt/phrases';
import { CALL_ID_PREFIX, exchangeOf } from './exchange';
import { plain } from './replies/markdown';
import { reportOn } from './replies/report';
import { wordsIn } from './replies/words';
import type { Scene, Step } from './scene';
import { asEntry, correctionSteps, stepsFor } from './steps';

const MAX_QUOTED_WORDS = 4;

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

  constructor(private readonly calls: Calls) {}

  async reply({ situation }: AgentRequest): Promise<AgentReply> {
    const { run, transcript } = situation.conversation;
    const { request, previous, answered } = exchangeOf(transcript);
    const words = wordsIn(languageOfRun(run));
    if (answered) return replyOf(reportOn(answered, words), situation);

    const setting = await this.settingOf(situation);
    const { entry, correctsLast } = run?.options ?? {};
    if (!entry) return replyTo(understand(request, setting, previous), situation, setting);
    const scene: Scene = { situation, setting, words, intents: [], earlierRequests: [] };
    const wrong = correctsLast && run?.understoodBefore?.is_added && run.understoodBefore.entry;
    const steps = wrong ? correctionSteps(wrong, entry, scene) : [entry];
    return replyOf(steps, situation, { entry, is_added: true });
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
