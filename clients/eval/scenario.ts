import type { Rule } from '#contracts/planning/rule';
import type { Words } from './fixture';
import type { Expectation } from './grade';

export interface Call {
  tool: string;
  args: object;
}

export interface Turn extends Words {
  /** What must be so afterwards. If empty, nothing may change. */
  expected: Expectation[];
  /** One right answer. No model sees it: the tests play it, to show that the case can be passed. */
  solution: Call[];
}

/** Stands for as many messages as it takes to have the conversation summarised. */
export const CHATTER = 'chatter';

export type Step = Turn | typeof CHATTER;

/** Conversations by name. */
export type Scenarios = Record<string, Turn | Step[]>;

export const call = (tool: string, args: object = {}): Call => ({ tool, args });

export const arrange = (...rules: Rule[]): Call => call('arrange', { rules });

export const [MON, TUE, WED, THU, FRI, SAT, SUN] = [1, 2, 3, 4, 5, 6, 7];
export const MORNING = [1, 2, 3, 4];
export const AFTERNOON = [5, 6, 7, 8];
export const EVENING = [9, 10, 11, 12];
