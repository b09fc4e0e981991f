import { groupBy, sumOf } from '#collections';
import type { OutputOf } from '#contracts/call';
import type { Goal } from '#contracts/schedule/goal';
import type {
  EmbeddedTime,
  GetProgress,
  GoalSummary,
  GoalView,
  ListEstimates,
  RoundView,
  SittingView,
} from '#contracts/schedule/goal-calls';
import type { Progress } from '#contracts/schedule/progress';
import type { LocalDate } from '#contracts/values';
import { dayOfWeekOf, instantAt, timestamp } from '#time/dates';
import { clockTimeOf } from '#time/span';
import { weekOf } from '#time/weeks';
import { currentTerm, goalOf, localTimestamp, type Schedule, termOn, todayOf } from '../schedule';
import { spanOf, timeViewOf } from '../time/bells';
import { storedEntries } from './expansion/entries';
import { familyOf } from './from-calendars/titles';
import { kindOfGoal } from './goal-fields';
import { plannedMinutes, spanOfItem, spentMinutes } from './items';
import { correctionOfCourse, suggestedMinutes } from './progress/estimates';
import { isUnfinished, withoutRuledOut, type Work, workOf } from './work';

type Amounts = Pick<RoundView, 'minutes_spent' | 'minutes_left'>;
type GoalFacts = Omit<GoalSummary, 'strategy' | 'start_date' | 'end_date' | 'total_slots'>;

export function embeddedTimeOf(schedule: Schedule, itemId: number): EmbeddedTime | null {
  const placement = schedule.placements[itemId];
  const term = placement && termOn(schedule, placement.date);
  if (!placement || !term) return null;
  const { start_section, end_section, ...times } = timeViewOf(
    schedule,
    spanOf(schedule, placement),
  );
  return {
    week: weekOf(term, placement.date),
    day_of_week: dayOfWeekOf(placement.date),
    section_from: start_section,
    section_to: end_section,
    ...times,
  };
}

function amountsOf(schedule: Schedule, work: Work[]): Amounts {
  return {
    minutes_spent: sumOf(work, ({ item }) => spentMinutes(schedule, item)),
    minutes_left: sumOf(work.filter(isUnfinished), ({ item }) => plannedMinutes(schedule, item)),
  };
}

function viewsOfRounds(schedule: Schedule, work: Work[]): RoundView[] {
  return [...groupBy(work, ({ item }) => item.round?.key).values()]
    .flatMap((own) => (own[0]?.item.round ? [{ round: own[0].item.round, own }] : []))
    .sort((a, b) => a.round.dueAt.localeCompare(b.round.dueAt))
    .map(({ round: { key, opensAt, dueAt }, own }) => ({
      key,
      opens_at: opensAt ? localTimestamp(schedule, opensAt) : null,
      due_at: localTimestamp(schedule, dueAt),
      state: own.find(isUnfinished)?.state ?? 'done',
      ...amountsOf(schedule, own),
    }));
}

function factsOf(schedule: Schedule, goal: Goal, work: Work[], today: LocalDate): GoalFacts {
  const finished = !work.some(isUnfinished);
  return {
    id: goal.id,
    name: goal.name,
    kind: kindOfGoal(goal),
    priority: goal.priority ?? 'normal',
    course_id: schedule.courses[goal.courseId ?? 0]?.id ?? null,
    mode: goal.mode,
    minutes: goal.minutes ?? null,
    due_at: goal.dueAt ? localTimestamp(schedule, goal.dueAt) : null,
    repeat: goal.repeat ?? null,
    before_each_lesson: goal.beforeEachLesson ?? false,
    rounds: viewsOfRounds(schedule, work),
    finished,
    suggested_minutes: finished ? null : (suggestedMinutes(schedule, goal) ?? null),
    family: goal.source ? familyOf(goal.source) : null,
    length_assumed: goal.source?.isLengthAssumed ?? false,
    ...amountsOf(schedule, withoutRuledOut(schedule, work, today)),
  };
}

function viewOfSitting(schedule: Schedule, { item, state }: Work): SittingView {
  const place = spanOfItem(schedule, item);
  return {
    id: item.id,
    name: item.name,
    minutes: plannedMinutes(schedule, item),
    state,
    progress: schedule.progress[item.id] ?? 'open',
    date: schedule.placements[item.id]?.date ?? null,
    start_time: place ? clockTimeOf(place.start) : null,
    round_key: item.round?.key ?? null,
    topic_id: item.round || item.date ? null : (item.topic?.id ?? item.id),
    is_review: item.review !== undefined,
    recall: schedule.efforts[item.id]?.recall ?? null,
  };
}

export function viewOfGoal(schedule: Schedule, goalId: number, now: Date): GoalView {
  const goal = goalOf(schedule, goalId);
  const work = workOf(schedule, now, [goal]);
  const today = todayOf(schedule, now);
  const isOwnTopic = goal.kind === 'exam' && goal.minutes !== undefined;
  const entries = isOwnTopic ? [] : storedEntries(work.map(({ item }) => item));
  return {
    ...factsOf(schedule, goal, work, today),
    start_date: goal.startDate,
    end_date: goal.endDate,
    config: {
      total_slots: goal.totalSlots,
      allow_filler_course: goal.allowFillerCourse,
      strategy: goal.strategy,
      excluded_slots: goal.excludedBlocks,
    },
    not_before: goal.notBefore ? localTimestamp(schedule, goal.notBefore) : null,
    exam_minutes: goal.exam?.minutes ?? null,
    reviews: goal.exam?.hasReviews ?? null,
    items: entries.map(({ itemId: id, order, name, minutes, duration }) => ({
      id,
      order,
      content: name,
      ...(minutes && { minutes }),
      duration,
      embedded_time: embeddedTimeOf(schedule, id),
    })),
    sittings: withoutRuledOut(schedule, work, today).map((one) => viewOfSitting(schedule, one)),
  };
}

export function goalSummaries(schedule: Schedule, now: Date): GoalSummary[] {
  const { timeZone } = currentTerm(schedule);
  const midnightOf = (date: LocalDate): string =>
    timestamp(instantAt(date, '00:00', timeZone), timeZone);
  const today = todayOf(schedule, now);
  const workByGoal = groupBy(workOf(schedule, now), ({ goal }) => goal.id);
  return Object.values(schedule.goals).map((goal) => ({
    ...factsOf(schedule, goal, workByGoal.get(goal.id) ?? [], today),
    strategy: goal.strategy,
    start_date: midnightOf(goal.startDate),
    end_date: midnightOf(goal.endDate),
    total_slots: goal.totalSlots,
  }));
}

export function viewOfProgress(schedule: Schedule): OutputOf<typeof GetProgress> {
  const marked = (progress: Progress): number[] =>
    Object.values(schedule.items)
      .map(({ id }) => id)
      .filter((id) => schedule.progress[id] === progress);
  return { done: marked('done'), missed: marked('missed') };
}

export function viewOfEstimates(schedule: Schedule): OutputOf<typeof ListEstimates> {
  return Object.values(schedule.courses).flatMap(({ id }) => {
    const correction = correctionOfCourse(schedule, id);
    return correction ? [{ course_id: id, ...correction }] : [];
  });
}
