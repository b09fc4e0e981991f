import { groupBy, sumOf } from '#collections';
import type { Language } from '#contracts/language';
import type { Item } from '#contracts/schedule/goal';
import type { DeadlineOutlook, Outlook } from '#contracts/upkeep/proposal';
import { plannedMinutes, spanOfItem, spentMinutes } from '#domain/goals/items';
import { runningItem } from '#domain/goals/progress/stopwatch';
import { goalsUnderWay, unfinishedWork, type Work, workOf } from '#domain/goals/work';
import { goalOf, itemOf, localNow, localTimestamp, type Schedule } from '#domain/schedule';
import { localClock } from '#domain/time/local-clock';
import { dateOfMinute, DAY_MINUTES, timesOf } from '#time/span';
import { type Trouble, troublesOf } from '../troubles';

/** After this, an item is asked about no more, and a deadline that has passed is left to the Term page. */
export const DAYS_LOOKED_BACK = 28;
/** A habit's day that is over needs no repair, so it is asked about only while it is remembered. */
const DAYS_LOOKED_BACK_FOR_LAPSED = 2;

const LEAVES_WORK_UNPLANNED: readonly Trouble['cause'][] = [
  'unplaced',
  'missed',
  'unmarked',
  'class_dates',
];

function named(
  schedule: Schedule,
  item: Item,
): Omit<Outlook['troubles'][number], 'cause' | 'text'> {
  return {
    task_item_id: item.id,
    task_class_id: item.classId,
    name: item.name,
    class_name: goalOf(schedule, item.classId).name,
    minutes: plannedMinutes(schedule, item),
  };
}

function unmarkedOf(schedule: Schedule, now: Date): Outlook['unmarked'] {
  const [minute, runningId] = [localNow(schedule, now), runningItem(schedule, now)?.itemId];
  const past = workOf(schedule, now, goalsUnderWay(schedule)).flatMap(({ item, state }) => {
    const span = spanOfItem(schedule, item);
    if (!span || span.end > minute || schedule.progress[item.id] || item.id === runningId)
      return [];
    const days = state === 'lapsed' ? DAYS_LOOKED_BACK_FOR_LAPSED : DAYS_LOOKED_BACK;
    return state === 'open' || span.end > minute - days * DAY_MINUTES ? [{ item, span }] : [];
  });
  return past
    .sort((a, b) => a.span.start - b.span.start)
    .map(({ item, span }) => {
      const { start, end } = timesOf(span);
      return {
        ...named(schedule, item),
        date: dateOfMinute(span.start),
        start_time: start,
        end_time: end,
        is_review: Boolean(item.review),
      };
    });
}

/** A goal that has only an end date is due in that day's last minute. */
const dueOf = ({ deadline, window }: Work): number => deadline ?? window.end - 1;

/** `shortIds` are the items that no repair could place. A review that is dropped endangers nothing. */
function deadlineOutlooks(
  schedule: Schedule,
  now: Date,
  troubles: readonly Trouble[],
  shortIds: readonly number[],
): DeadlineOutlook[] {
  const clock = localClock(schedule, now);
  const short = new Set(shortIds);
  const unplanned = new Set(
    troubles
      .filter(({ cause }) => LEAVES_WORK_UNPLANNED.includes(cause))
      .map(({ itemId }) => itemId),
  );
  const due = unfinishedWork(schedule, now)
    .filter(({ goal }) => goal.kind !== 'habit')
    .filter((work) => dueOf(work) > clock.now - DAYS_LOOKED_BACK * DAY_MINUTES)
    .sort((a, b) => dueOf(a) - dueOf(b));
  const minutesOf = (some: Work[]): number =>
    sumOf(some, ({ item }) => plannedMinutes(schedule, item));

  return [...groupBy(due, (work) => `${work.goal.id} ${dueOf(work)}`).values()].flatMap((round) => {
    const [first] = round;
    if (!first) return [];
    const needed = round.filter(({ item }) => !item.review);
    const minutes_short = minutesOf(needed.filter(({ item }) => short.has(item.id)));
    const statuses = {
      overdue: first.state === 'overdue',
      short: minutes_short > 0,
      unplanned: needed.some(({ item }) => unplanned.has(item.id) || !schedule.placements[item.id]),
    };
    return {
      task_class_id: first.goal.id,
      name: first.goal.name,
      is_exam: first.goal.kind === 'exam',
      due_at: localTimestamp(schedule, clock.instantAt(dueOf(first))),
      minutes_left: minutesOf(round),
      minutes_short,
      status:
        (['overdue', 'short', 'unplanned'] as const).find((status) => statuses[status]) ?? 'safe',
    };
  });
}

export function outlookOf(
  schedule: Schedule,
  now: Date,
  shortIds: readonly number[],
  language?: Language,
): Omit<Outlook, 'proposal' | 'repaired'> {
  const running = runningItem(schedule, now);
  const item = running && itemOf(schedule, running.itemId);
  const troubles = troublesOf(schedule, now, language).filter(({ itemId }) => itemId !== item?.id);
  return {
    running: item
      ? {
          ...named(schedule, item),
          started_at: running.startedAt,
          minutes_before: spentMinutes(schedule, item),
        }
      : null,
    unmarked: unmarkedOf(schedule, now),
    troubles: troubles.flatMap(({ itemId, cause, text }) =>
      cause === 'unmarked' ? [] : { ...named(schedule, itemOf(schedule, itemId)), cause, text },
    ),
    deadlines: deadlineOutlooks(schedule, now, troubles, shortIds),
  };
}
