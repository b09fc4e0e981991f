import { sumOf } from '#collections';
import type { Item } from '#contracts/schedule/goal';
import type { LocalDate } from '#contracts/values';
import { minuteOn } from '#time/span';
import { doneOn, isDone } from '../items';
import { windowOfGoal } from './chapters';
import { storedEntries, type StoredEntry } from './entries';
import type { Expansion } from './expansion';
import { dayAtShare, type FreeDay, freeDays, levelled, spread } from './pace';
import {
  examDateOf,
  LAST_REVIEW_DAYS,
  LEAST_REVIEWS,
  MOST_REVIEWS,
  reviewMinutes,
  reviewOf,
  reviewsOf,
} from './reviews';

/** The last topic is learnt this long before the exam, or a third of the time if that is less. */
const DAYS_AFTER_LEARNING = 9;
/** Topics get a third review only while all of the exam's work takes less of the free time than this. */
const COMFORTABLE_SHARE = 0.5;

export function daysBeforeExam(expansion: Expansion): FreeDay[] {
  const start = Math.max(windowOfGoal(expansion).start, expansion.clock.now);
  return freeDays(expansion, { start, end: minuteOn(examDateOf(expansion)) });
}

/** The day on which the last sitting of a topic was done, or is expected. */
export function learntOn({ schedule, clock }: Expansion, { sittings }: StoredEntry): LocalDate {
  const dateOf = (item: Item): LocalDate | undefined =>
    isDone(schedule, item) ? doneOn(schedule, item) : item.idealDate;
  return (
    sittings
      .flatMap((item) => dateOf(item) ?? [])
      .sort()
      .at(-1) ?? clock.today
  );
}

/** New material first, at an even pace; then the last reviews, so that no week is fuller than another. */
function paced(expansion: Expansion, topics: StoredEntry[]): Item[] {
  const { schedule, goal } = expansion;
  const open = topics.flatMap(({ sittings }) => sittings).filter((item) => !isDone(schedule, item));
  const lengths = open.map(({ minutes = 0 }) => minutes);
  const learning = sumOf(lengths, (minutes) => minutes);
  const reviews = topics.map(({ minutes = 0 }) =>
    goal.exam?.hasReviews ? reviewMinutes(expansion, minutes) : 0,
  );
  const onePass = sumOf(reviews, (minutes) => minutes);

  const ahead = daysBeforeExam(expansion);
  const free = sumOf(ahead, ({ minutes }) => minutes);
  const most =
    learning + MOST_REVIEWS * onePass <= COMFORTABLE_SHARE * free ? MOST_REVIEWS : LEAST_REVIEWS;
  const work = learning + most * onePass;
  const days = levelled(ahead, work);
  const lastPassStart = dayAtShare(days, 1 - onePass / work);
  const daysAfter = onePass > 0 ? Math.min(DAYS_AFTER_LEARNING, Math.floor(days.length / 3)) : 0;
  const learningDays = days.slice(0, Math.min(lastPassStart + 1, days.length - daysAfter));
  const lastPassDays = days.slice(Math.max(lastPassStart, days.length - LAST_REVIEW_DAYS + 1));

  const idealDates = new Map(
    spread(lengths, learningDays).map((date, index) => [open[index], date]),
  );
  const lastDates = spread(reviews, lastPassDays);
  return topics.flatMap((topic, index) => {
    const sittings = topic.sittings.map((item) => ({
      ...item,
      idealDate: idealDates.get(item) ?? item.idealDate,
    }));
    if (!goal.exam?.hasReviews) return [...sittings, ...doneReviews(expansion, topic)];
    const entry = { ...topic, sittings };
    const aim = { learntOn: learntOn(expansion, entry), lastOn: lastDates[index] ?? '', most };
    return [...sittings, ...reviewsOf(expansion, entry, aim)];
  });
}

function doneReviews(expansion: Expansion, topic: StoredEntry): Item[] {
  return topic.reviews
    .filter((item) => isDone(expansion.schedule, item))
    .map((item) => reviewOf(expansion, topic, item));
}

function paceDependsOn(goal: Expansion['previous'], topics: StoredEntry[]): string {
  const lengths = topics.map(({ itemId, minutes, sittings }) => [itemId, minutes, sittings.length]);
  return JSON.stringify([goal?.startDate, goal?.endDate, goal?.exam?.hasReviews, lengths]);
}

/** Adds the reviews to the sittings of an exam's topics. The pace is set anew only if it may differ. */
export function withReviews(expansion: Expansion, sittings: Item[]): Item[] {
  const { goal, previous, clock } = expansion;
  const before = storedEntries(expansion.stored);
  const reviewsById = new Map(before.map(({ itemId, reviews }) => [itemId, reviews]));
  const topics = storedEntries(sittings.toSorted((a, b) => a.order - b.order)).map((topic) => ({
    ...topic,
    reviews: reviewsById.get(topic.itemId) ?? [],
  }));
  const isAhead = examDateOf(expansion) >= clock.today;
  if (isAhead && paceDependsOn(goal, topics) !== paceDependsOn(previous, before)) {
    return paced(expansion, topics);
  }
  return topics.flatMap((topic) => [
    ...topic.sittings,
    ...topic.reviews.map((item) => reviewOf(expansion, topic, item)),
  ]);
}
