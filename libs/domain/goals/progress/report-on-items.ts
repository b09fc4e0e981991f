import { groupBy, sumOf } from '#collections';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Item } from '#contracts/schedule/goal';
import type { ProgressReport } from '#contracts/schedule/goal-commands';
import type { Progress } from '#contracts/schedule/progress';
import { fieldRefusal } from '../../decider';
import { inTurn, type Stage } from '../../evolve';
import { withDisplaced } from '../../placements/displacement';
import { unplacing } from '../../placements/move-item';
import { goalOf, itemOf, type Schedule } from '../../schedule';
import { localClock } from '../../time/local-clock';
import { isDone, plannedMinutes } from '../items';
import { marking, proportionalShares } from './marks';
import { respacingReviews, spreadingMissedWork } from './respace-reviews';
import { changingWorkLeft, pieceKeyOf } from './work-left';

/** A habit's day and a review are done or not; nothing of them is left for another day. */
const carriesOver = ({ date, review }: Item): boolean => !date && !review;

export function checkReport({ progress, minutesSpent, minutesLeft, recall }: ProgressReport): void {
  if ((progress ?? minutesSpent ?? minutesLeft ?? recall) !== undefined) return;
  const why = 'give it, or minutes_spent, minutes_left or recall.';
  throw fieldRefusal('progress', why, { code: 'required' }, 'missing-value');
}

/** Time spent, a grade or nothing left all say that a sitting took place. */
function progressOf({
  progress,
  minutesSpent,
  minutesLeft,
  recall,
}: ProgressReport): Progress | undefined {
  if (minutesLeft === 0) return 'done';
  return progress ?? (minutesSpent || recall ? 'done' : undefined);
}

/** Without a word on it, what is left is what a sitting fell short of its length by. */
function minutesLeftOf(
  schedule: Schedule,
  items: Item[],
  report: ProgressReport,
): number | undefined {
  const { progress, minutesSpent, minutesLeft, recall } = report;
  if (minutesLeft !== undefined || progress || recall || !minutesSpent) return minutesLeft;
  const open = items.filter((item) => !isDone(schedule, item));
  return Math.max(0, sumOf(open, (item) => plannedMinutes(schedule, item)) - minutesSpent);
}

export function reportOnItems(
  schedule: Schedule,
  itemIds: readonly number[],
  report: ProgressReport,
  now: Date,
): ScheduleEvent[] {
  checkReport(report);
  const clock = localClock(schedule, now);
  const items = [...new Set(itemIds)].map((itemId) => itemOf(schedule, itemId));
  if (report.minutesLeft && !items.every(carriesOver)) {
    throw fieldRefusal('minutes_left', "nothing is left over of a habit's day or of a review.");
  }
  const { minutesSpent, recall } = report;
  const progress = progressOf(report);
  const lengths = items.map((item) => plannedMinutes(schedule, item));
  const spent = minutesSpent === undefined ? [] : proportionalShares(minutesSpent, lengths);
  const marks: Stage = () =>
    items.flatMap((item, index) => {
      const mark = progress ?? schedule.progress[item.id] ?? 'open';
      return marking(schedule, clock, item, mark, { minutesSpent: spent[index], recall });
    });

  const minutesLeft = minutesLeftOf(schedule, items, report);
  const left = new Map(
    proportionalShares(minutesLeft ?? 0, lengths).map((share, index) => [items[index], share]),
  );
  const changesOf = (marked: Schedule, own: Item[]): Map<number, number> => {
    const changeOf = (item: Item): number =>
      (left.get(item) ?? 0) - (isDone(marked, item) ? 0 : plannedMinutes(marked, item));
    const pieces = [...groupBy(own.filter(carriesOver), pieceKeyOf)];
    return new Map(pieces.map(([key, sittings]) => [key, sumOf(sittings, changeOf)]));
  };

  const consequences = [...groupBy(items, ({ classId }) => classId)].flatMap(
    ([goalId, own]): Stage[] => {
      const goal = goalOf(schedule, goalId);
      const regraded = own.filter(({ id }) => {
        const [before, after] = [
          schedule.efforts[id]?.recall,
          progress === 'done' ? recall : undefined,
        ];
        return (
          (recall !== undefined || progress === 'open') && (before ?? 'good') !== (after ?? 'good')
        );
      });
      const topicIds = new Set(regraded.map(({ topic }) => topic?.id));
      return [
        (present) =>
          minutesLeft ? changingWorkLeft(present, clock, goal, changesOf(present, own)) : [],
        (present) => (topicIds.size > 0 ? respacingReviews(present, clock, goal, topicIds) : []),
        (present) => (progress === 'missed' ? spreadingMissedWork(present, clock, goal) : []),
      ];
    },
  );
  // A done item may have been planned over, and then has no place to be open in.
  const reopens = progress !== 'done' && items.some((item) => isDone(schedule, item));
  const checked: Stage = reopens ? () => withDisplaced(schedule, marks(schedule)) : marks;
  // What is done in no time never took place.
  const isDropped = progress === 'done' && minutesSpent === 0;
  const dropping: Stage = (present) =>
    unplacing(present, isDropped ? items.map(({ id }) => id) : []);
  return inTurn(schedule, [checked, dropping, ...consequences]);
}
