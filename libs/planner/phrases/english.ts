import type { Language } from '#contracts/language';
import type { Time } from '#contracts/planning/rule';
import type { Obstacle } from '#contracts/planning/unfit';
import type { LocalDate } from '#contracts/values';
import { counted, date, duration, listed, time } from '#rules/words/english';
import { clockTimeOf, dateOfMinute, type LocalMinute } from '#time/span';
import type { Item } from '../model/item';

type Obstacles = readonly Obstacle[];

const all = (obstacles: Obstacles): string => listed(obstacles.map(({ text }) => text));
const moment = (minute: LocalMinute): string =>
  `${date(dateOfMinute(minute))} ${clockTimeOf(minute)}`;

function windowOf({ goal, window, deadline }: Item): string {
  const [first, last] = [window.start, window.end - 1].map((minute) => date(dateOfMinute(minute)));
  if (goal.kind === 'habit') return `its day (${first ?? ''})`;
  if (deadline === undefined) return `the dates of ${goal.name} (${first ?? ''} to ${last ?? ''})`;
  const end = deadline === window.end ? moment(deadline) : last;
  return `the time for ${goal.name} (${first ?? ''} to ${end ?? ''})`;
}

function aimOf({ goal, review, deadline }: Item): string {
  if (review) return `reviewing it ${counted(review.idealDays, 'day')} after the last sitting`;
  if (goal.strategy === 'rapid') return `finishing ${goal.name} early`;
  return deadline === undefined
    ? `spreading ${goal.name} evenly`
    : `having ${goal.name} ready in good time`;
}

export const ENGLISH = {
  language: 'en' as Language,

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
    reviewOf: (name: string, comesFirst: boolean): string =>
      `the spacing of reviews ("${name}" comes on ${comesFirst ? 'an earlier' : 'a later'} day)`,
    leftOut: (name: string): string => `"${name}", which comes first and has no place`,
    past: 'time that has passed',
    tooFar: 'a date more than three years ahead',
    blocks: 'the blocks and parts of the day',
    hours: 'the study hours',
    travel: (minutes: number): string => `${duration(minutes)} of travel around lessons and events`,
    break: (minutes: number): string => `the break of ${duration(minutes)} between items`,
    dailyMinutes: (minutes: number): string => `the limit of ${duration(minutes)} a day`,
    embedding: (goal: string, course: string): string =>
      `the setting that keeps ${goal} out of courses (${course})`,
    window: windowOf,
    noOpenDay: (item: Item): string => `${windowOf(item)}, of which no day is left`,
    tooLong: ({ sections, minutes }: Item): string =>
      sections
        ? `its length of ${sections} sections, which no part of the day holds`
        : `its length of ${duration(minutes)}, which no stretch of the study hours holds`,
    isDone: 'it is done (mark it open first)',
    hasBegun: 'its time has passed (mark it missed first)',
  },

  here: {
    immovable: ({ text }: Obstacle): string => `It does not move: ${text}.`,
    missed: 'It is marked missed. Catching up gives it a new place.',
    byHand: 'You put it here.',
    inSpiteOf: (faults: Obstacles): string => `It is here in spite of ${all(faults)}.`,
    habit: 'A habit has one item on each of its days, at the same hour where that is free.',
    ready: (minutes: number, deadline: LocalMinute): string => {
      const days = Math.floor(minutes / (24 * 60));
      return `It ends ${days > 1 ? counted(days, 'day') : duration(minutes)} before ${moment(deadline)}.`;
    },
    onIdealDay: (item: Item): string => `This is its ideal day for ${aimOf(item)}.`,
    idealDay: (item: Item, ideal: LocalDate): string =>
      `Its ideal day for ${aimOf(item)} is ${date(ideal)}.`,
    against: (preferences: Obstacles): string => `Here it goes against ${all(preferences)}.`,
    narrowedBy: (rules: Obstacles): string => `Its choice is narrowed by ${all(rules)}.`,
    noOtherDay: 'No other day has room for it while the other items stay where they are.',
    otherDays: (count: number): string =>
      `It could also go on ${counted(count, 'other day')} with nothing else moving.`,
    notPlacedYet: (days: number): string =>
      `It is not placed yet, and could go on any of ${counted(days, 'day')}.`,
    noRoom: (obstacles: Obstacles): string =>
      `It is not placed, and no day has room for it, because of ${all(obstacles)}.`,
  },

  there: {
    barred: (obstacles: Obstacles): string => `It cannot go there, because of ${all(obstacles)}.`,
    allowed: 'It could go there.',
    dayBarred: (day: LocalDate, obstacles: Obstacles): string =>
      `${date(day)} has no room for it, because of ${all(obstacles)}.`,
    dayAllowed: (start: LocalMinute): string =>
      `It could go on ${date(dateOfMinute(start))}, from ${clockTimeOf(start)}.`,
    against: (preferences: Obstacles): string => `It would go against ${all(preferences)}.`,
    notChosen: (habits: Obstacles): string =>
      `The planner keeps to ${all(habits)}, so it would not choose that start.`,
    further: (days: number, ideal: LocalDate): string =>
      `It would be ${counted(days, 'day')} further from its ideal day, ${date(ideal)}.`,
    late: 'It would leave little time before the deadline.',
    busier: (minutes: number): string =>
      `That day is busier: it has ${duration(minutes)} of other study.`,
    moreDuties: (minutes: number): string =>
      `That day has more lessons and events: ${duration(minutes)}.`,
    noNeed: 'Nothing speaks against it, but the planner moves no item without need.',
  },

  unfit: {
    hopeless: 'It is impossible to place.',
    notFound: 'A place was not found, though one may exist.',
    overfull: (count: number): string =>
      `It is impossible to fit everything: every plan leaves out at least ${counted(count, 'item')}.`,
    short: (minutes: number): string =>
      `It is impossible to fit everything: the time is at least ${duration(minutes)} short.`,
    withCauses: (finding: string, obstacles: Obstacles): string =>
      `${finding} In the way: ${all(obstacles)}.`,
  },

  concessions: {
    scoped: (concession: string, scope: string): string => concession + scope,
    drop: (rule: string): string => `drop ${rule}`,
    extend: (name: string, end: LocalDate): string => `extend ${name} to ${date(end)}`,
    embed: (name: string): string => `let ${name} use the courses that allow study`,
    reorder: (name: string): string => `study ${name} in any order`,
    addHours: (times: readonly Time[]): string =>
      `also study ${listed(times.map((one) => time(one)))}`,
    studyUntil: (clockTime: string): string => `study until ${clockTime}`,
    studyFrom: (clockTime: string): string => `start at ${clockTime}`,
    moreMinutes: (minutes: number): string => `study up to ${duration(minutes)} more a day`,
    together: listed,
  },
};
