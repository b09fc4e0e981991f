import type { Rule, Time } from '#contracts/planning/rule';
import { USUAL_SECTION_MINUTES } from '#contracts/values';
import { groupBy, range } from '#collections';
import { timeMatching } from '#rules/calendar';
import { scopeInWords } from '#rules/describe';
import { kindOf } from '#rules/kinds';
import { shiftedDates, SIZE_PER_DAY } from '#rules/kinds/between';
import { covers } from '#rules/scope';
import { addDays, daysBetween } from '#time/dates';
import { clockTimeOf, dateOfMinute, DAY_MINUTES, minuteOfDay } from '#time/span';
import { intersectionOf, minutesIn, unionOf, without } from '#time/span-sets';
import type { Item } from '../model/item';
import type { Model } from '../model/model';
import type { Problem, ProblemChange, ProblemGoal, ProblemRule } from '../problem';

// Sizes rank concessions of different kinds, in about the sections a week that they give up.
const EMBEDDING_SIZE = 5;
const ANY_ORDER_SIZE = 20;
const DROPPING_SIZE = 100;
/** Somebody else has to agree to a later deadline. */
const DEADLINE_FACTOR = 5;

const MORE_MINUTES = [30, 60, 120, 240];
const USUAL_HOURS = [
  { start_time: '09:00', end_time: '12:00' },
  { start_time: '13:00', end_time: '18:00' },
  { start_time: '19:00', end_time: '22:00' },
];
const MAX_WEEKDAYS_OFFERED = 2;
const LONGER_DAY = { steps: [60, 120], earliest: 7 * 60, latest: 23 * 60 };

/** One thing that the student could give up. */
export interface Concession {
  text: string;
  change: ProblemChange;
  size: number;
  /** For a later deadline: the same for any number of days, of which its series has only a few. */
  forDays?: (days: number) => Concession;
}

/** Ever larger concessions on one point. The last includes all the others. */
export type Series = Concession[];

function ofRule(
  model: Model,
  { rule, firmName }: ProblemRule,
  index: number,
  allUnfit: readonly Item[],
): Series {
  const { calendar, parts, phrases } = model;
  const [say, kind] = [phrases.concessions, kindOf(rule)];
  if (rule.soft || kind.liftsOrder || firmName) return [];
  const unfit = allUnfit.filter(({ id, goal }) => covers(rule, id, goal.id));
  const hours = unfit.some(({ sections }) => !sections) ? model.hours : undefined;
  // A rule for other items can be in the way too, by holding them where they are.
  const loosenings =
    unfit.length > 0 ? (kind.loosenings?.(rule, { calendar, parts, unfit, hours }) ?? []) : [];

  const usable = unionOf([...model.hours, ...calendar.flatMap(({ sections }) => sections)]);
  const closesNothing = (looser: Rule): boolean => {
    const closed = kindOf(looser).closedTime?.(looser, calendar);
    return closed !== undefined && intersectionOf(closed, usable).length === 0;
  };
  const scope = rule.kind === 'pin' ? '' : scopeInWords(rule, model.names)[phrases.language];
  const concessions = loosenings
    .toSorted((a, b) => a.size - b.size)
    .map(({ words, rule: looser, size }) => ({
      text: say.scoped(words[phrases.language], scope),
      change: {
        kind: 'replace_rule' as const,
        index,
        rule: looser && closesNothing(looser) ? null : looser,
      },
      size,
    }));
  const dropping = concessions.find(({ change }) => change.rule === null) ?? {
    text: say.drop(model.nameOfRule(index)),
    change: { kind: 'replace_rule', index, rule: null },
    size: DROPPING_SIZE,
  };
  return [...concessions.filter(({ change }) => change.rule !== null), dropping];
}

function ofGoal(model: Model, item: Item): Series[] {
  const { calendar, problem } = model;
  const say = model.phrases.concessions;
  const { id: goalId, name, allowEmbed, canExtend } = item.goal;
  const end = dateOfMinute(item.deadline ?? item.window.end - 1);
  // For a goal that is over, a day more has to mean a day that is still to come.
  const from = [end, dateOfMinute(problem.now - DAY_MINUTES)].sort()[1] ?? end;
  const sizePerDay = SIZE_PER_DAY * (item.deadline === undefined ? 1 : DEADLINE_FACTOR);
  const forDays = (days: number): Concession => ({
    text: say.extend(name, addDays(end, days)),
    change: { kind: 'extend_goal', goalId, days },
    size: sizePerDay * (days - daysBetween(end, from)),
    forDays,
  });
  const extending = shiftedDates(from, calendar.at(-1)?.date ?? from, 1).map(({ date }) =>
    forDays(daysBetween(end, date)),
  );
  const embedding: Concession = {
    text: say.embed(name),
    change: { kind: 'allow_embed', goalId },
    size: EMBEDDING_SIZE,
  };
  const reordering: Concession = {
    text: say.reorder(name),
    change: { kind: 'add_rule', rule: { kind: 'any_order', task_class_ids: [goalId] } },
    size: ANY_ORDER_SIZE,
  };
  const canReorder =
    item.goal.kind !== 'assignment' && item.sequence.length > 1 && model.rulesOf(item).isOrdered;
  return [
    canExtend ? extending : [],
    !allowEmbed && model.hosts.length > 0 ? [embedding] : [],
    canReorder ? [reordering] : [],
  ];
}

function ofDailyMinutes({ settings: { maxMinutesPerDay: limit }, phrases }: Model): Series {
  if (limit === undefined) return [];
  return MORE_MINUTES.filter((more) => limit + more <= DAY_MINUTES).map((more) => ({
    text: phrases.concessions.moreMinutes(more),
    change: { kind: 'raise_daily_minutes', minutes: limit + more },
    size: (7 * more) / USUAL_SECTION_MINUTES,
  }));
}

function lengthOf({ start_time = '00:00', end_time = '00:00' }: Time): number {
  return minuteOfDay(end_time) - minuteOfDay(start_time);
}

function addingHours(text: string, hours: Time[]): Concession {
  const minutes = hours.reduce(
    (sum, time) => sum + lengthOf(time) * (time.days_of_week?.length ?? 7),
    0,
  );
  return { text, change: { kind: 'add_hours', hours }, size: minutes / USUAL_SECTION_MINUTES };
}

/** The mornings, afternoons and evenings that are mostly not study time, on the weekdays with most of them. */
function ofFreeWeekdays(model: Model, unfit: readonly Item[]): Series[] {
  const days = model.calendar.filter((_, day) =>
    unfit.some((item) => item.firstDay <= day && day <= item.lastDay),
  );
  const isUnused = (time: Time): boolean => {
    const all = timeMatching([time], days);
    return minutesIn(without(all, model.hours)) > minutesIn(all) / 2;
  };
  const adding = (times: Time[]): Concession =>
    addingHours(model.phrases.concessions.addHours(times), times);
  return range(1, 7)
    .map((weekday) =>
      USUAL_HOURS.map((time) => ({ days_of_week: [weekday], ...time })).filter(isUnused),
    )
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_WEEKDAYS_OFFERED)
    .map((times) => [
      ...times.map((time) => adding([time])),
      ...(times.length > 1 ? [adding(times)] : []),
    ]);
}

/** A later end and an earlier start, on the days that have the latest and the earliest. */
function ofLongerDays({ settings: { hours }, phrases: { concessions: say } }: Model): Series[] {
  if (hours.some((time) => lengthOf(time) <= 0)) return [];
  const atEdge = (
    field: 'start_time' | 'end_time',
    pick: typeof Math.min,
  ): [number, number[] | undefined] => {
    const edge = pick(...hours.map((time) => minuteOfDay(time[field] ?? '00:00')));
    const weekdays = hours
      .filter((time) => time[field] === clockTimeOf(edge))
      .flatMap((time) => time.days_of_week ?? range(1, 7));
    return [edge, new Set(weekdays).size < 7 ? [...new Set(weekdays)] : undefined];
  };
  const between = (from: number, to: number, weekdays: number[] | undefined): Time[] => [
    {
      start_time: clockTimeOf(from),
      end_time: clockTimeOf(to),
      ...(weekdays && { days_of_week: weekdays }),
    },
  ];
  const [[end, endDays], [start, startDays]] = [
    atEdge('end_time', Math.max),
    atEdge('start_time', Math.min),
  ];
  const { steps, earliest, latest } = LONGER_DAY;
  return [
    steps
      .filter((more) => end + more <= latest)
      .map((more) =>
        addingHours(say.studyUntil(clockTimeOf(end + more)), between(end, end + more, endDays)),
      ),
    steps
      .filter((more) => start - more >= earliest)
      .map((more) =>
        addingHours(
          say.studyFrom(clockTimeOf(start - more)),
          between(start - more, start, startDays),
        ),
      ),
  ];
}

const isOffered = (series: Series): boolean => series.length > 0;

/** What might be loosened for these items in the rules and the study settings. */
export function generalConcessions(model: Model, unfit: readonly Item[]): Series[] {
  const inMinutes = unfit.filter(({ sections }) => !sections);
  return [
    ...model.problem.rules.map((rule, index) => ofRule(model, rule, index, unfit)),
    ofDailyMinutes(model),
    ...(inMinutes.length > 0 ? [...ofFreeWeekdays(model, inMinutes), ...ofLongerDays(model)] : []),
  ].filter(isOffered);
}

/** What might be loosened in these items' goals. */
export function goalConcessions(model: Model, unfit: readonly Item[]): Series[] {
  return [...groupBy(unfit, ({ goal }) => goal).values()]
    .flatMap(([item]) => (item ? ofGoal(model, item) : []))
    .filter(isOffered);
}

function extended(goal: ProblemGoal, days: number): ProblemGoal {
  const later = days * DAY_MINUTES;
  const items = goal.items.map(({ window, deadline, ...item }) => ({
    ...item,
    window: { start: window.start, end: window.end + later },
    deadline: deadline && deadline + later,
  }));
  return { ...goal, items };
}

export function withChanges(problem: Problem, changes: readonly ProblemChange[]): Problem {
  const rules: (ProblemRule | null)[] = [...problem.rules];
  let { goals, settings } = problem;
  const changeGoal = (goalId: number, change: (goal: ProblemGoal) => ProblemGoal): void => {
    goals = goals.map((goal) => (goal.id === goalId ? change(goal) : goal));
  };
  for (const change of changes) {
    switch (change.kind) {
      case 'replace_rule':
        rules[change.index] = change.rule && { rule: change.rule };
        break;
      case 'add_rule':
        rules.push({ rule: change.rule });
        break;
      case 'extend_goal':
        changeGoal(change.goalId, (goal) => extended(goal, change.days));
        break;
      case 'allow_embed':
        changeGoal(change.goalId, (goal) => ({ ...goal, allowEmbed: true }));
        break;
      case 'add_hours':
        settings = { ...settings, hours: [...settings.hours, ...change.hours] };
        break;
      case 'raise_daily_minutes':
        settings = { ...settings, maxMinutesPerDay: change.minutes };
    }
  }
  return { ...problem, goals, settings, rules: rules.filter((rule) => rule !== null) };
}
