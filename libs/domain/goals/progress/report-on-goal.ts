import { groupBy, sumOf } from '#collections';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Goal, Item } from '#contracts/schedule/goal';
import type { ProgressReport } from '#contracts/schedule/goal-commands';
import { fieldRefusal } from '../../decider';
import { inTurn, type Stage } from '../../evolve';
import { unplacing } from '../../placements/move-item';
import { goalOf, itemsOfGoal, type Schedule } from '../../schedule';
import { type LocalClock, localClock } from '../../time/local-clock';
import { expansionOf } from '../expansion/expansion';
import { isDone, lengthFields, plannedMinutes, spentMinutes } from '../items';
import { isUnfinished, workOf } from '../work';
import { currentItems } from './current-items';
import { hasBegun, marking, proportionalShares } from './marks';
import { checkReport, reportOnItems } from './report-on-items';
import { changingWorkLeft, pieceKeyOf } from './work-left';

/** Sittings that were held count as they were planned. The others turned out not to be needed. */
function finishing(schedule: Schedule, clock: LocalClock, items: Item[]): ScheduleEvent[] {
  return items
    .filter((item) => !isDone(schedule, item))
    .flatMap((item) => {
      if (hasBegun(schedule, clock, item) && !schedule.progress[item.id]) {
        return marking(schedule, clock, item, 'done');
      }
      const minutesSpent = spentMinutes(schedule, item);
      const freed = hasBegun(schedule, clock, item) ? unplacing(schedule, [item.id]) : [];
      return [...marking(schedule, clock, item, 'done', { minutesSpent }), ...freed];
    });
}

/** Shares a total among the sittings that are done, as they share their time so far. */
function restatingSpent(
  schedule: Schedule,
  clock: LocalClock,
  items: Item[],
  total: number,
): ScheduleEvent[] {
  const done = items.filter((item) => isDone(schedule, item));
  const elsewhere = sumOf(items, (item) =>
    isDone(schedule, item) ? 0 : spentMinutes(schedule, item),
  );
  const spent = proportionalShares(
    Math.max(0, total - elsewhere),
    done.map((item) => spentMinutes(schedule, item)),
  );
  return done.flatMap((item, index) =>
    marking(schedule, clock, item, 'done', { minutesSpent: spent[index] }),
  );
}

/** Work done outside the plan becomes a sitting of its own, done and with no place. */
function addingSitting(
  schedule: Schedule,
  clock: LocalClock,
  goal: Goal,
  like: Item,
  minutesSpent: number,
): ScheduleEvent[] {
  if (!like.round && !like.topic) {
    const total = spentMinutes(schedule, like) + minutesSpent;
    return marking(schedule, clock, like, schedule.progress[like.id] ?? 'open', {
      minutesSpent: total,
    });
  }
  const item = {
    ...like,
    ...expansionOf(schedule, clock, goal).newIds(),
    ...lengthFields(minutesSpent),
  };
  return [{ type: 'ItemAdded', item }, ...marking(schedule, clock, item, 'done', { minutesSpent })];
}

/** A change of what is left is shared among the open pieces, by their lengths. */
function changesByPiece(schedule: Schedule, sittings: Item[], change: number): Map<number, number> {
  const open = sittings.filter((item) => !isDone(schedule, item));
  const pieces = [...groupBy(open.length > 0 ? open : sittings.slice(-1), pieceKeyOf)];
  const lengths = pieces.map(([, own]) => sumOf(own, (item) => plannedMinutes(schedule, item)));
  const changes = proportionalShares(change, lengths);
  return new Map(pieces.map(([key], index) => [key, changes[index] ?? 0]));
}

function reportingMinutes(
  schedule: Schedule,
  clock: LocalClock,
  goal: Goal,
  items: Item[],
  report: ProgressReport,
): ScheduleEvent[] {
  const { minutesSpent, minutesLeft } = report;
  const sittings = items.filter(({ review }) => !review);
  const leftOf = (some: Item[]): number =>
    sumOf(some, (item) => (isDone(schedule, item) ? 0 : plannedMinutes(schedule, item)));
  const more = (minutesSpent ?? NaN) - sumOf(items, (item) => spentMinutes(schedule, item));
  const next = sittings.find((item) => !isDone(schedule, item)) ?? sittings.at(-1);
  if (!next) return [];

  const reviewing = leftOf(items) - leftOf(sittings);
  if (minutesLeft !== undefined && minutesLeft < reviewing) {
    const why = `the reviews of "${goal.name}" alone take ${reviewing} minutes. Give more, or turn reviews off.`;
    const cause = { code: 'under-reviews', values: { minutes: reviewing } } as const;
    throw fieldRefusal('minutes_left', why, cause);
  }

  const ownPiece = sittings.filter((item) => pieceKeyOf(item) === pieceKeyOf(next));
  const worked = more > 0 && next.minutes ? Math.min(more, leftOf(ownPiece)) : 0;
  const changes =
    minutesLeft === undefined
      ? new Map([[pieceKeyOf(next), -worked]])
      : changesByPiece(schedule, sittings, minutesLeft - leftOf(items));
  return inTurn(schedule, [
    () => (more > 0 ? addingSitting(schedule, clock, goal, next, more) : []),
    () => (more < 0 ? restatingSpent(schedule, clock, items, minutesSpent ?? 0) : []),
    (present) =>
      minutesLeft === reviewing
        ? finishing(present, clock, sittings)
        : changingWorkLeft(present, clock, goal, changes),
  ]);
}

/** Reopening takes back a finishing: the sittings that were not needed, or else all. */
function reopened(schedule: Schedule, goal: Goal): Item[] {
  const marked = itemsOfGoal(schedule, goal.id).filter(({ id }) => schedule.progress[id]);
  const unused = marked.filter(
    (item) => isDone(schedule, item) && spentMinutes(schedule, item) === 0,
  );
  return unused.length > 0 ? unused : marked;
}

/** `progress` is said of all the goal's work, and minutes of the items in hand. */
export function reportOnGoal(
  schedule: Schedule,
  goalId: number,
  report: ProgressReport,
  now: Date,
): ScheduleEvent[] {
  checkReport(report);
  const { progress, minutesSpent, minutesLeft, recall } = report;
  if (recall) throw fieldRefusal('recall', 'it is given for items; name them in task_item_ids.');
  const goal = goalOf(schedule, goalId);
  const clock = localClock(schedule, now);
  const inHand = currentItems(schedule, goal, now);
  const unfinished = workOf(schedule, now, [goal])
    .filter(isUnfinished)
    .map(({ item }) => item);

  if (progress === 'done' || minutesLeft === 0) {
    if (minutesLeft) throw fieldRefusal('minutes_left', 'a goal that is done has none.');
    return inTurn(schedule, [
      () => finishing(schedule, clock, progress === 'done' ? unfinished : inHand),
      (present) =>
        minutesSpent === undefined ? [] : restatingSpent(present, clock, inHand, minutesSpent),
    ]);
  }
  const hasMinutes = (minutesSpent ?? minutesLeft) !== undefined;
  const marked =
    progress === 'missed'
      ? unfinished.filter((item) => hasBegun(schedule, clock, item))
      : hasMinutes
        ? []
        : reopened(schedule, goal);
  const marks: Stage = () =>
    progress
      ? reportOnItems(
          schedule,
          marked.map(({ id }) => id),
          { progress },
          now,
        )
      : [];
  const minutes: Stage = (present) => {
    const items = currentItems(present, goal, now);
    return goal.kind === 'habit'
      ? reportOnItems(
          present,
          items.map(({ id }) => id),
          { minutesSpent, minutesLeft },
          now,
        )
      : reportingMinutes(present, clock, goal, items, report);
  };
  return inTurn(schedule, hasMinutes ? [marks, minutes] : [marks]);
}
