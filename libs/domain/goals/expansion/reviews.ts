import type { Item, Review } from '#contracts/schedule/goal';
import type { Recall } from '#contracts/schedule/progress';
import type { LocalDate } from '#contracts/values';
import { addDays, daysBetween } from '#time/dates';
import { settingsOf } from '../../study-settings';
import { doneOn, isDone, lengthFields, toNearestFive } from '../items';
import type { StoredEntry } from './entries';
import type { Expansion } from './expansion';
import { firstLearnt, gapsBeforeLast, type RecallState, reviewed } from './recall-model';
import { longestSitting } from './sitting-lengths';

export const LEAST_REVIEWS = 2;
export const MOST_REVIEWS = 3;
/** A topic's last review lies within this many days of the exam. */
export const LAST_REVIEW_DAYS = 21;

const REVIEW_SHARE = 0.25;
const SHORTEST_REVIEW = 15;
const LONGEST_REVIEW = 45;

/** When a topic is expected to be learnt, and what its reviews should come to. */
export interface ReviewAim {
  learntOn: LocalDate;
  lastOn: LocalDate;
  most: number;
}

export function reviewMinutes({ schedule }: Expansion, topicMinutes: number): number {
  const share = Math.max(SHORTEST_REVIEW, toNearestFive(topicMinutes * REVIEW_SHARE));
  return Math.min(share, LONGEST_REVIEW, topicMinutes, longestSitting(settingsOf(schedule)));
}

export function examDateOf({ goal }: Expansion): LocalDate {
  return goal.endDate;
}

/** Feeds and reminders show only an item's name, so it is worded in its topic's own script. */
function reviewName(topic: string): string {
  return /\p{Script=Han}/u.test(topic) ? `复习：${topic}` : `Review: ${topic}`;
}

/** A review of a topic, with the topic's present name and place in the list. */
export function reviewOf(expansion: Expansion, entry: StoredEntry, item: Item): Item {
  const { itemId: id, name, minutes = 0, order } = entry;
  const length = isDone(expansion.schedule, item)
    ? {}
    : lengthFields(reviewMinutes(expansion, minutes));
  return { ...item, ...length, order, name: reviewName(name), topic: { id, name, minutes } };
}

interface LastSitting {
  date: LocalDate;
  memory: RecallState;
  recall: Recall | undefined;
}

/** Replays what has been done of a topic, with its grades. Whatever is ungraded counts as good. */
function lastSitting(
  { schedule }: Expansion,
  entry: StoredEntry,
  learntOn: LocalDate,
): LastSitting {
  const recallOf = (item?: Item): Recall | undefined => item && schedule.efforts[item.id]?.recall;
  const recall = recallOf(entry.sittings.findLast((item) => recallOf(item)));
  return entry.reviews
    .filter((item) => isDone(schedule, item))
    .reduce(
      (last, item) => {
        const date = doneOn(schedule, item) ?? last.date;
        const memory = reviewed(last.memory, daysBetween(last.date, date), recallOf(item));
        return { date, memory, recall: recallOf(item) };
      },
      { date: learntOn, memory: firstLearnt(recall), recall },
    );
}

/** A grade binds the next review: after a poor one it may not wait, after an easy one it must. */
function boundsAfter({ date, recall }: LastSitting, gapDays: number): Partial<Review> {
  if (recall === 'easy') return { earliest: addDays(date, Math.ceil(gapDays * 0.9)) };
  if (recall === 'again' || recall === 'hard') return { latest: addDays(date, gapDays + 1) };
  return {};
}

type PlannedReview = Omit<Review, 'number'> & { idealDate: LocalDate };

function plannedReviews(
  expansion: Expansion,
  last: LastSitting,
  doneCount: number,
  aim: ReviewAim,
): PlannedReview[] {
  const { today } = expansion.clock;
  const eve = addDays(examDateOf(expansion), -1);
  const nearExam = addDays(examDateOf(expansion), -LAST_REVIEW_DAYS);
  const wasPoor = last.recall === 'again' || last.recall === 'hard';
  const isSettled = doneCount >= LEAST_REVIEWS && last.date >= nearExam && !wasPoor;
  if (isSettled || last.date >= eve || today > eve) return [];

  const least = last.recall === 'again' ? 1 : Math.max(0, LEAST_REVIEWS - 1 - doneCount);
  const most = wasPoor
    ? MOST_REVIEWS - 1
    : Math.max(least, aim.most - 1 - doneCount, doneCount > 0 && last.date < nearExam ? 1 : 0);
  const wanted = [aim.lastOn, today, addDays(last.date, 1 + 2 * least)].sort().at(-1) ?? eve;
  const lastOn = wanted < eve ? wanted : eve;

  let date = last.date;
  const gaps = gapsBeforeLast(last.memory, daysBetween(last.date, lastOn), { least, most });
  const early = gaps.map((gapDays, index): PlannedReview => {
    date = addDays(date, gapDays);
    const bounds = index === 0 ? boundsAfter(last, gapDays) : {};
    return { gapDays, idealDate: date < today ? today : date, ...bounds };
  });
  const gapDays = Math.max(1, daysBetween(date, lastOn));
  return [...early, { gapDays, idealDate: lastOn, earliest: nearExam }];
}

/** A topic's reviews: those that are done, and those that FSRS asks for from there to the exam. */
export function reviewsOf(expansion: Expansion, entry: StoredEntry, aim: ReviewAim): Item[] {
  const { schedule } = expansion;
  const done = entry.reviews.filter((item) => isDone(schedule, item));
  const open = entry.reviews.filter((item) => !isDone(schedule, item));
  const last = lastSitting(expansion, entry, aim.learntOn);
  const planned = plannedReviews(expansion, last, done.length, aim);
  const lastNumber = done.at(-1)?.review?.number ?? 0;

  // The next review and the last stay those that they were. Only a poor grade adds one in front.
  const addedInFront = planned[0]?.latest ? Math.max(0, planned.length - open.length) : 0;
  const early = open.slice(0, -1);
  const ahead = planned.map(({ idealDate, ...review }, index): Item => {
    const stored = index === planned.length - 1 ? open.at(-1) : early[index - addedInFront];
    const blank = { order: entry.order, name: entry.name, duration: 1 };
    const item = stored ?? { ...expansion.newIds(), ...blank };
    return { ...item, idealDate, review: { number: lastNumber + index + 1, ...review } };
  });
  return [...done, ...ahead].map((item) => reviewOf(expansion, entry, item));
}
