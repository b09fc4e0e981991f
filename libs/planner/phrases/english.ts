import type { Obstacle, ProblemClass } from '#contracts/planning/problem';
import type { LocalDate } from '#contracts/values';
import { ruleInWords, scopeInWords } from '../rules/kinds';
import { counted, dateInWords, listed } from '../wording';
import { ENGLISH_CONCESSIONS } from './concessions';

type Obstacles = readonly Obstacle[];

const all = (obstacles: Obstacles): string => listed(obstacles.map(({ text }) => text));

const datesOf = ({ name, start_date, end_date }: ProblemClass): string =>
  `the dates of ${name} (${dateInWords(start_date)} to ${dateInWords(end_date)})`;

const aimOf = ({ strategy, name }: ProblemClass): string =>
  strategy === 'rapid' ? `finishing ${name} early` : `spreading ${name} evenly`;

export const ENGLISH = {
  rule: ruleInWords,
  scope: scopeInWords,
  concessions: ENGLISH_CONCESSIONS,

  obstacles: {
    named: (name: string): string => `"${name}"`,
    rule: (rule: string): string => `the rule "${rule}"`,
    daysOff: "the term's days off",
    course: 'a course',
    missedSession: 'a missed session',
    otherItems: 'other items',
    order: 'the study order',
    orderWith: (name: string, comesFirst: boolean): string =>
      `the study order ("${name}" comes ${comesFirst ? 'first' : 'later'})`,
    past: 'time that has passed',
    blocks: 'the blocks and parts of the day',
    classDates: datesOf,
    noOpenDay: (goal: ProblemClass): string =>
      `${datesOf(goal)}, which hold no open day of the term`,
    tooLong: (sections: number): string =>
      `its length of ${sections} sections, which no part of the day holds`,
    isDone: 'it is done (mark it open first)',
    hasBegun: 'its time has passed (mark it missed first)',
  },

  here: {
    anchored: ({ text }: Obstacle): string => `It does not move: ${text}.`,
    missed: 'It is marked missed. Catching up gives it a new place.',
    inSpiteOf: (faults: Obstacles): string => `It is here in spite of ${all(faults)}.`,
    onIdealDay: (goal: ProblemClass): string => `This is its ideal day for ${aimOf(goal)}.`,
    idealDay: (goal: ProblemClass, date: LocalDate): string =>
      `Its ideal day for ${aimOf(goal)} is ${dateInWords(date)}.`,
    against: (preferences: Obstacles): string => `Here it goes against ${all(preferences)}.`,
    narrowedBy: (rules: Obstacles): string => `Its choice is narrowed by ${all(rules)}.`,
    noOtherBlock: 'No other block is open to it while the other items stay where they are.',
    otherBlocks: (count: number): string =>
      `It could also take ${counted(count, 'other block')} with nothing else moving.`,
    notPlacedYet: (blocks: number): string =>
      `It is not placed yet, and could take any of ${counted(blocks, 'block')}.`,
    noBlock: (obstacles: Obstacles): string =>
      `It is not placed, and no block is open to it, because of ${all(obstacles)}.`,
  },

  there: {
    barred: (obstacles: Obstacles): string => `It cannot go there, because of ${all(obstacles)}.`,
    allowed: 'It could go there.',
    dayBarred: (date: LocalDate, obstacles: Obstacles): string =>
      `${dateInWords(date)} has no block for it, because of ${all(obstacles)}.`,
    dayAllowed: (date: LocalDate, section: number): string =>
      `It could go on ${dateInWords(date)}, from section ${section}.`,
    against: (preferences: Obstacles): string => `It would go against ${all(preferences)}.`,
    offBlocks:
      'The planner keeps to the blocks and parts of the day, so it would not choose that start.',
    further: (days: number, idealDate: LocalDate): string =>
      `It would be ${counted(days, 'day')} further from its ideal day, ${dateInWords(idealDate)}.`,
    busier: (others: number): string =>
      `That day is busier: it has ${counted(others, 'other item')}.`,
    noNeed: 'Nothing speaks against it, but the planner moves no item without need.',
  },

  misfit: {
    hopeless: 'It is impossible to place.',
    notFound: 'A place was not found, though one may exist.',
    overfull: (count: number): string =>
      `It is impossible to fit everything: every plan leaves out at least ${counted(count, 'item')}.`,
    withCauses: (finding: string, obstacles: Obstacles): string =>
      `${finding} In the way: ${all(obstacles)}.`,
  },
};
