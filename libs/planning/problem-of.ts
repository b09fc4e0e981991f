import { groupBy } from '#collections';
import type { Language } from '#contracts/language';
import { type Goal, type Item, plannedFieldsOf } from '#contracts/schedule/goal';
import { PREFERRED_MINUTES_PER_DAY } from '#contracts/schedule/settings';
import type { LocalDate } from '#contracts/values';
import { kindOfGoal } from '#domain/goals/goal-fields';
import { goalsUnderWay } from '#domain/goals/work';
import { occupantsDuring } from '#domain/placements/occupancy';
import { calendarOf, MAX_CALENDAR_DAYS } from '#domain/rules/open-time';
import { clockChangesDuring, localNow, type Schedule } from '#domain/schedule';
import { settingsOf, viewOfSettings } from '#domain/study-settings';
import {
  type Busy,
  phrasesIn,
  type Problem,
  type ProblemGoal,
  type ProblemItem,
  type Settings,
} from '#planner';
import { wholeCalendar } from '#rules/calendar';
import { addDays } from '#time/dates';
import { sectionCountOf } from '#time/slots';
import { dateOfMinute, DAY_MINUTES, type LocalMinute, minuteOn, type Span } from '#time/span';
import type { BindingRule } from './binding-rules';
import { entriesOf, type WorkEntry } from './standing';

/** After the last deadline, for ways out that move it. */
const SPARE_DAYS = 28;
/** A place further back than this is shown to the planner at this distance; it is in the past either way. */
const MAX_DAYS_BACK = 366;

/**
 * What the planner may do with an item. It puts a `fresh` one as if it had no place yet. A `fixed`
 * one stays where it is, and is no part of the problem if it has no place.
 */
export type Role = 'movable' | 'fresh' | 'fixed';

export interface Framing {
  now: Date;
  rules: readonly BindingRule[];
  language?: Language;
  /** Further days that the problem must hold. */
  dates?: readonly LocalDate[];
  roleOf(entry: WorkEntry): Role;
}

/** A problem, with the source of each of its rules at the same index. */
export interface FramedProblem {
  problem: Problem;
  rules: readonly BindingRule[];
  /** Work that has no usable place, and that this problem does not give one. */
  passedOver: WorkEntry[];
}

/** As far back as a gap between items reaches. */
function firstDateFor({ rules, dates = [] }: Framing, today: LocalDate): LocalDate {
  const gaps = rules.map(({ rule }) => (rule.kind === 'min_gap' ? rule.days : 1));
  const [first] = [addDays(today, -Math.max(1, ...gaps)), ...dates].sort();
  const earliest = addDays(today, -MAX_DAYS_BACK);
  return first && first > earliest ? first : earliest;
}

/** After all the work that is to be planned. */
function lastDateFor(
  { dates = [] }: Framing,
  planned: readonly WorkEntry[],
  now: LocalMinute,
): LocalDate {
  const end = planned.reduce(
    (last, { window, span }) => Math.max(last, window.end, span?.end ?? 0),
    now,
  );
  const spared = Math.min(end, now + MAX_CALENDAR_DAYS * DAY_MINUTES) + SPARE_DAYS * DAY_MINUTES;
  return dates.reduce((last, date) => (date > last ? date : last), dateOfMinute(spared));
}

function settingsFor(schedule: Schedule): Settings {
  const settings = settingsOf(schedule);
  const { breakMinutes, travelMinutes, maxMinutesPerDay } = settings;
  return {
    hours: viewOfSettings(settings).hours,
    breakMinutes,
    travelMinutes,
    maxMinutesPerDay: maxMinutesPerDay ?? undefined,
    preferredMinutesPerDay: PREFERRED_MINUTES_PER_DAY,
  };
}

/** A review of what is over counts its days from when that was done, which may not be where it was planned. */
function reviewOf(
  schedule: Schedule,
  { item, window, after }: WorkEntry,
  reviewed: WorkEntry | undefined,
  isLast: boolean,
): Partial<ProblemItem> {
  if (!item.review) return {};
  const idealDays = after?.idealDays ?? item.review.gapDays;
  const isOver = reviewed?.standing === 'closed' || reviewed?.standing === 'unmarked';
  if (!isOver) return { review: { afterId: after?.itemId, idealDays, isLast } };

  const doneOn = (schedule.efforts[reviewed.item.id] ?? schedule.placements[reviewed.item.id])
    ?.date;
  if (!doneOn) return { review: { idealDays, isLast } };
  return {
    review: { idealDays, isLast },
    window: { ...window, start: Math.max(window.start, minuteOn(doneOn) + DAY_MINUTES) },
    // The last review belongs near the exam, however early the one before it was done.
    idealDate: isLast ? item.idealDate : addDays(doneOn, idealDays),
  };
}

function itemOf(schedule: Schedule, entry: WorkEntry, role: Role): ProblemItem {
  const { item, window, deadline, span, standing, isByHand } = entry;
  const placement = schedule.placements[item.id];
  // A placed item keeps the sections that it was placed with.
  const sections = placement && !placement.times ? sectionCountOf(placement) : item.duration;
  return {
    id: item.id,
    name: item.name,
    length: item.minutes === undefined ? { sections } : { minutes: item.minutes },
    window,
    deadline,
    round: item.round?.key,
    ...plannedFieldsOf(item),
    ...(role !== 'fresh' && {
      at: span,
      isByHand,
      isFixed: role === 'fixed',
      isSettled: role === 'fixed' && standing !== 'placed',
    }),
  };
}

function goalOf(goal: Goal, items: ProblemItem[]): ProblemGoal {
  const kind = kindOfGoal(goal);
  const hasOneEnd =
    kind === 'chapters' || (kind === 'assignment' && !goal.repeat && !goal.beforeEachLesson);
  return {
    id: goal.id,
    name: goal.name,
    kind,
    priority: goal.priority ?? 'normal',
    strategy: goal.strategy,
    allowEmbed: goal.allowFillerCourse,
    canExtend: hasOneEnd,
    items,
  };
}

/** States a schedule as a planning problem, from now until its last deadline. */
export function problemOf(schedule: Schedule, framing: Framing): FramedProblem {
  const { now, rules, language } = framing;
  const say = phrasesIn(language).obstacles;
  // A minute that has begun is past.
  const minute = localNow(schedule, now) + 1;
  const firstDate = firstDateFor(framing, dateOfMinute(minute));
  const isInSight = ({ id }: Item): boolean =>
    (schedule.placements[id]?.date ?? firstDate) >= firstDate;
  const entries = entriesOf(schedule, now, goalsUnderWay(schedule, isInSight));
  const roles = new Map(entries.map((entry) => [entry, framing.roleOf(entry)]));
  const entriesById = new Map(entries.map((entry) => [entry.item.id, entry]));
  const followedIds = new Set(entries.map(({ after }) => after?.itemId));
  const isFixed = (entry: WorkEntry): boolean => roles.get(entry) === 'fixed';
  const planned = entries.filter((entry) => !isFixed(entry));
  const calendar = calendarOf(schedule, firstDate, lastDateFor(framing, planned, minute));
  const whole = wholeCalendar(calendar);
  const isHeld = ({ start }: Span): boolean =>
    start >= whole.start && start < whole.end - DAY_MINUTES;

  const busy: Busy[] = occupantsDuring(schedule, whole)
    .filter(({ kind }) => kind !== 'item')
    .map(({ span, name, embeddable }) => ({ ...span, name, embeddable }));
  const stated = (entry: WorkEntry): ProblemItem[] => {
    const { span, standing, after } = entry;
    const role = roles.get(entry) ?? 'fixed';
    const isSkipped =
      role === 'fresh' || (role === 'fixed' && schedule.progress[entry.item.id] === 'missed');
    // Its old place stays taken unless it finds a new one.
    if (span && isSkipped && span.end > minute) busy.push({ ...span, name: say.missedSession });
    if (role === 'fixed' && (!span || isSkipped)) return [];
    if (role !== 'fresh' && span && !isHeld(span)) return [];
    if (!span && standing !== 'overdue' && entry.window.start >= whole.end) return [];

    const reviewed = after && entriesById.get(after.itemId);
    const isRepeated = reviewed && roles.get(reviewed) === 'fresh';
    const review = reviewOf(
      schedule,
      entry,
      isRepeated ? undefined : reviewed,
      !followedIds.has(entry.item.id),
    );
    return [{ ...itemOf(schedule, entry, role), ...review }];
  };
  const entriesByGoal = groupBy(entries, ({ goal }) => goal);
  // Rules may name a goal that is long finished.
  const goals = Object.values(schedule.goals).map((goal) =>
    goalOf(goal, entriesByGoal.get(goal)?.flatMap(stated) ?? []),
  );

  return {
    rules,
    passedOver: entries.filter(
      (entry) => isFixed(entry) && entry.standing !== 'closed' && entry.standing !== 'placed',
    ),
    problem: {
      calendar,
      now: minute,
      busy,
      clockChanges: clockChangesDuring(schedule, whole),
      settings: settingsFor(schedule),
      goals,
      rules: rules.map(({ rule, source }) => ({
        rule,
        firmName: source.from === 'days-off' ? say.daysOff : undefined,
      })),
      language,
    },
  };
}
