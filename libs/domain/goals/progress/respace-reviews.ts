import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Goal, Item } from '#contracts/schedule/goal';
import { addDays } from '#time/dates';
import { DAY_MINUTES } from '#time/span';
import type { Schedule } from '../../schedule';
import type { LocalClock } from '../../time/local-clock';
import { storedEntries, type StoredEntry } from '../expansion/entries';
import { daysBeforeExam, learntOn } from '../expansion/exam';
import { type Expansion, expansionOf } from '../expansion/expansion';
import { replacingItems } from '../expansion/item-events';
import { examDateOf, LEAST_REVIEWS, MOST_REVIEWS, reviewsOf } from '../expansion/reviews';
import { isDone, spanOfItem } from '../items';

/** A missed review is not made up if the next one of its topic is this near. */
const NEAR_DAYS = 3;
/** Catching up takes at most this share of a day's free time. */
const BACKLOG_SHARE = 0.25;

/** Spaces the reviews of these topics anew, from the grades that they have been given. */
export function respacingReviews(
  schedule: Schedule,
  clock: LocalClock,
  goal: Goal,
  topicIds: ReadonlySet<number | undefined>,
): ScheduleEvent[] {
  if (!goal.exam?.hasReviews) return [];
  const expansion = expansionOf(schedule, clock, goal);
  return storedEntries(expansion.stored)
    .filter(({ itemId }) => topicIds.has(itemId))
    .flatMap((topic) => {
      const last = topic.reviews.findLast((item) => !isDone(schedule, item));
      const lastOn = last?.idealDate ?? addDays(examDateOf(expansion), -1);
      const most = Math.min(Math.max(topic.reviews.length, LEAST_REVIEWS), MOST_REVIEWS);
      const aim = { learntOn: learntOn(expansion, topic), lastOn, most };
      return replacingItems(schedule, topic.reviews, reviewsOf(expansion, topic, aim));
    });
}

/** Of the missed reviews of a topic that has been learnt, one is enough. */
function needlessReviews(
  { schedule, clock }: Expansion,
  { sittings, reviews }: StoredEntry,
): Item[] {
  if (!sittings.every((item) => isDone(schedule, item))) return [];
  const missed = reviews.filter(({ id }) => schedule.progress[id] === 'missed');
  const hasNearOne = reviews.some((item) => {
    const start = schedule.progress[item.id] ? undefined : spanOfItem(schedule, item)?.start;
    return start !== undefined && start > clock.now && start < clock.now + NEAR_DAYS * DAY_MINUTES;
  });
  const needless = hasNearOne ? missed : missed.slice(0, -1);
  return needless.slice(0, Math.max(0, reviews.length - LEAST_REVIEWS));
}

/** Drops the missed reviews that others make up for, and spreads what else was missed over days. */
export function spreadingMissedWork(
  schedule: Schedule,
  clock: LocalClock,
  goal: Goal,
): ScheduleEvent[] {
  const expansion = expansionOf(schedule, clock, goal);
  if (!goal.exam || examDateOf(expansion) <= clock.today) return [];
  const needless = new Set(
    storedEntries(expansion.stored).flatMap((topic) => needlessReviews(expansion, topic)),
  );
  const missed = expansion.stored.filter(({ id }) => schedule.progress[id] === 'missed');

  const days = daysBeforeExam(expansion);
  let [index, taken] = [0, 0];
  const spread = missed
    .filter((item) => !needless.has(item))
    .map((item) => {
      const idealDate = days[index]?.date;
      taken += item.minutes ?? 0;
      if (taken >= BACKLOG_SHARE * (days[index]?.minutes ?? 0))
        [index, taken] = [(index + 1) % days.length, 0];
      return { ...item, idealDate };
    });
  return replacingItems(schedule, missed, spread);
}
