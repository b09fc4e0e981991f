import { Refusal } from '#contracts/refusal';
import { type Language, LANGUAGES } from './fixture';
import type { Step } from './scenario';
import { CHANGES_OF_MIND } from './suite/changes-of-mind';
import { EVERYDAY } from './suite/everyday';
import { IMPOSSIBLE } from './suite/impossible';
import { LONG } from './suite/long';
import { PLANNING } from './suite/planning';
import { QUESTIONS } from './suite/questions';
import { REMINDERS } from './suite/reminders';
import { REPLANNING } from './suite/replanning';
import { UPKEEP } from './suite/upkeep';

const GROUPS = {
  everyday: EVERYDAY,
  planning: PLANNING,
  replanning: REPLANNING,
  'changes-of-mind': CHANGES_OF_MIND,
  impossible: IMPOSSIBLE,
  upkeep: UPKEEP,
  reminders: REMINDERS,
  questions: QUESTIONS,
  long: LONG,
};
export type Group = keyof typeof GROUPS;

/** One scenario in one language. */
export interface Case {
  /** Such as `replanning/weekends/en`. */
  id: string;
  group: Group;
  language: Language;
  steps: Step[];
}

export const CASES: Case[] = LANGUAGES.flatMap((language) =>
  Object.entries(GROUPS).flatMap(([group, scenarios]) =>
    Object.entries(scenarios).map(([name, steps]) => ({
      id: `${group}/${name}/${language}`,
      group: group as Group,
      language,
      steps: [steps].flat(),
    })),
  ),
);

export interface Selection {
  /** Groups, scenarios or cases; all of them if empty. */
  names: string[];
  language?: Language;
  sample?: number;
}

const isNamed = ({ id }: Case, name: string): boolean => `${id}/`.startsWith(`${name}/`);

/** A sample is spread evenly over the suite, and is the same every time. */
export function selectCases({ names, language, sample = Infinity }: Selection): Case[] {
  const inLanguage = CASES.filter((one) => one.language === (language ?? one.language));
  const unknown = names.find((name) => !inLanguage.some((one) => isNamed(one, name)));
  if (unknown !== undefined) {
    const groups = Object.keys(GROUPS).join(', ');
    const message = `No case is named "${unknown}". The groups are ${groups}; --list shows their cases.`;
    throw new Refusal('not-found', message);
  }
  const chosen = inLanguage.filter(
    (one) => names.length === 0 || names.some((name) => isNamed(one, name)),
  );
  const takenBefore = (index: number): number =>
    Math.floor((index * Math.min(sample, chosen.length)) / chosen.length);
  return chosen.filter((_one, index) => takenBefore(index + 1) > takenBefore(index));
}
