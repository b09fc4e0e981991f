// A simulation: the recall that FSRS predicts for each exam topic, under three ways to spend the same sittings.
import { groupBy, range } from '../../dist/libs/collections.js';
import {
  chanceOfRecall,
  firstLearnt,
  reviewed,
} from '../../dist/libs/domain/goals/expansion/recall-model.js';
import { daysBetween } from '../../dist/libs/time/dates.js';
import { enrolled, START, students } from './students.mjs';
import { planEverything } from './upkeep/strategies.mjs';

const SEEDS = Number(process.argv[2] ?? 10);
const LADDER = [1, 3, 7];
const DAYS_LATER = 30;

/** Each topic with the day of its exam, and its sittings as they were placed. */
function topicsOf({ goals, items, placements }) {
  const placed = Object.values(items)
    .filter(({ id, classId }) => goals[classId].exam && placements[id])
    .map((item) => ({ ...item, day: daysBetween(START, placements[item.id].date) }))
    .sort((a, b) => a.day - b.day);
  return [...groupBy(placed, ({ topic }) => topic.id).values()].map((own) => ({
    exam: daysBetween(START, goals[own[0].classId].endDate),
    learning: own.filter(({ review }) => !review),
    reviews: own.filter(({ review }) => review),
  }));
}

// A strategy gives each topic the day on which it is learnt, and then those of its reviews.

const asPlanned = (topics) =>
  topics.map(({ learning, reviews }) => [learning.at(-1), ...reviews].map(({ day }) => day));

function ladder(topics) {
  return topics.map(({ exam, learning, reviews }) => {
    let day = learning.at(-1).day;
    return [day, ...reviews.map((_, index) => Math.min((day += LADDER[index]), exam - 1))];
  });
}

/** All topics, then one pass of reviews after another, as late as the daily limit allows. No other work is in the way. */
function cramming(topics, { maxMinutesPerDay }) {
  const passes = Math.max(...topics.map(({ reviews }) => reviews.length));
  const sittings = [
    ...topics.flatMap((topic) => topic.learning.map((item) => ({ topic, item }))),
    ...range(1, passes).flatMap((pass) =>
      topics.flatMap((topic) => {
        const item = topic.reviews[topic.reviews.length - 1 - passes + pass];
        return item ? [{ topic, item }] : [];
      }),
    ),
  ];
  const [dayOf, taken, nextOf] = [new Map(), new Map(), new Map()];
  for (const { topic, item } of sittings.reverse()) {
    let day = nextOf.get(topic.exam) ?? topic.exam - 1;
    while ((taken.get(day) ?? 0) + item.minutes > maxMinutesPerDay) day--;
    taken.set(day, (taken.get(day) ?? 0) + item.minutes);
    nextOf.set(topic.exam, day);
    dayOf.set(item, day);
  }
  return topics.map(({ learning, reviews }) =>
    [learning.at(-1), ...reviews].map((item) => dayOf.get(item)),
  );
}

/** Each review goes well as often as FSRS says it will, and otherwise counts as forgotten. */
function expectedRecall([last, next, ...later], testDay, memory = firstLearnt()) {
  if (next === undefined) return chanceOfRecall(memory, testDay - last);
  const chance = chanceOfRecall(memory, next - last);
  const after = (grade) =>
    expectedRecall([next, ...later], testDay, reviewed(memory, next - last, grade));
  return chance * after('good') + (1 - chance) * after('again');
}

const STRATEGIES = { Termwise: asPlanned, cramming, 'ladder 1-3-7': ladder };
const results = [];
for (const student of range(1, SEEDS).flatMap(students)) {
  const life = enrolled(student);
  life.does({ type: 'ApplyPlan', changes: await planEverything(life) });
  const topics = topicsOf(life.schedule);
  for (const [strategy, daysOf] of Object.entries(STRATEGIES)) {
    daysOf(topics, student.settings).forEach((days, index) => {
      const { exam } = topics[index];
      const row = `${student.name}, ${strategy}`;
      results.push({
        row,
        onTheDay: expectedRecall(days, exam),
        later: expectedRecall(days, exam + DAYS_LATER),
      });
    });
  }
}

const percent = (values) =>
  `${((100 * values.reduce((sum, value) => sum + value)) / values.length).toFixed(1)}%`;
console.table(
  Object.fromEntries(
    [...groupBy(results, ({ row }) => row)].map(([row, own]) => [
      row,
      {
        topics: own.length,
        'exam day': percent(own.map(({ onTheDay }) => onTheDay)),
        'weakest topic': percent([Math.min(...own.map(({ onTheDay }) => onTheDay))]),
        [`${DAYS_LATER} days later`]: percent(own.map(({ later }) => later)),
      },
    ]),
  ),
);
