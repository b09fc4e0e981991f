import type { ToolCall } from '#contracts/conversation/messages';
import { languageOf } from '#language/lexicon/normalise';
import { settingOf } from '#language/setting';
import { understandAfter } from '#language/understand';
import type { ModelReply } from '#llm/model';
import type { Situation } from '../drafts/situation';
import type { AgentModel, AgentRequest } from '../models/agent-request';
import { CALL_ID_PREFIX, exchangeOf } from './exchange';
import { doubtReply } from './replies/doubts';
import { reportOn } from './replies/report';
import { wordsIn } from './replies/words';
import { stepsFor } from './steps';

const PARAGRAPH_BREAK = '\n\n';

function answer(situation: Situation): { text: string; toolCalls?: ToolCall[] } {
  const { conversation, draft, now, goalIds } = situation;
  const setting = settingOf(draft.schedule, now, goalIds);
  const { request, answered, earlierRequests } = exchangeOf(conversation.transcript);
  const words = wordsIn(languageOf(request));
  const understanding = understandAfter(earlierRequests.at(-1), request, setting);
  const { intents = [], asides = [] } = 'intents' in understanding ? understanding : {};
  const scene = { situation, setting, words, intents, asides, earlierRequests };

  if (answered) return { text: reportOn(answered, scene).join(PARAGRAPH_BREAK) };
  if ('doubt' in understanding) {
    // Standing in, it has already said who it is, and a model is connected.
    const advice = conversation.run?.standInReason ? [] : [words.connectModel];
    return { text: [doubtReply(understanding, request, words), ...advice].join(PARAGRAPH_BREAK) };
  }

  const steps = stepsFor(scene);
  const toolCalls = steps
    .filter((step) => typeof step !== 'string')
    .map(({ name, input }, index) => ({
      id: `${CALL_ID_PREFIX}${conversation.version}_${index}`,
      name,
      arguments: JSON.stringify(input),
    }));
  return {
    text: steps.filter((step) => typeof step === 'string').join(PARAGRAPH_BREAK),
    toolCalls,
  };
}

/** Answers when no model does. One round makes all the calls, and the next reports their results. */
export class BuiltInInterpreter implements AgentModel {
  readonly name = 'built-in-interpreter';

  reply({ situation }: AgentRequest): Promise<ModelReply> {
    return Promise.resolve({ reasoning: '', toolCalls: [], ...answer(situation) });
  }
}
