import { groupBy, range } from '../../../dist/libs/collections.js';
import { spanOfItem, spentMinutes } from '../../../dist/libs/domain/goals/items.js';
import { openWork, workOf } from '../../../dist/libs/domain/goals/work.js';
import { itemsOn } from '../../../dist/libs/domain/placements/occupancy.js';
import { troublesOf } from '../../../dist/libs/planning/troubles.js';
import { addDays } from '../../../dist/libs/time/dates.js';
import { isSameSlot } from '../../../dist/libs/time/slots.js';
import { minuteOn } from '../../../dist/libs/time/span.js';
import { sum } from '../numbers.mjs';
import { enrolled, START, WEEKS } from '../students.mjs';
import { couldMeet } from './could-meet.mjs';
import { setbacksOf } from './setbacks.mjs';
import { planEverything } from './strategies.mjs';

/** The work for each deadline: a round of an assignment, or an exam's topics. Reviews are not owed. */
const byDeadline = (work) =>
  groupBy(
    work.filter(({ deadline, item }) => deadline && !item.review),
    ({ goal, item }) => `${goal.name} ${item.round?.key ?? ''}`,
  );

function isPlanned({ schedule, minute }, { item, deadline }) {
  const span = spanOfItem(schedule, item);
  return span && !schedule.progress[item.id] && span.start >= minute && span.end <= deadline;
}

/** Only items whose place was still good count as moved. */
function countMoved({ schedule, now }, changes) {
  const troubledIds = new Set(troublesOf(schedule, now).map(({ itemId }) => itemId));
  return changes.filter(
    ({ itemId, from, to }) => from && !troubledIds.has(itemId) && !isSameSlot(from, to),
  ).length;
}

/** Sixteen weeks: news and then the strategy each morning, and a report after each sitting. */
export async function liveTerm(student, seed, strategy) {
  const [life, setbacks] = [enrolled(student), setbacksOf(seed)];
  const lastOriginalId = life.schedule.lastIds.item;
  life.does({ type: 'ApplyPlan', changes: await planEverything(life) });
  const tally = { moved: 0, cpuMs: 0 };
  /** The deadlines that the plan has not covered since a morning on which they could be met. */
  const forsaken = new Set();

  for (const day of range(0, WEEKS * 7 - 1)) {
    const date = addDays(START, day);
    life.waitsUntil(minuteOn(date, '06:30'));
    setbacks.tell(life, day);
    const before = process.cpuUsage();
    const changes = await strategy(life);
    tally.cpuMs += sum(Object.values(process.cpuUsage(before))) / 1000;
    tally.moved += changes.length > 0 ? countMoved(life, changes) : 0;
    life.does({ type: 'ApplyPlan', changes });

    for (const [key, work] of byDeadline(openWork(life.schedule, life.now))) {
      if (work.every((one) => isPlanned(life, one))) forsaken.delete(key);
      else if (!forsaken.has(key) && couldMeet(life, work[0].deadline)) forsaken.add(key);
    }
    for (const { id, span } of itemsOn(life.schedule, date).sort(
      (a, b) => a.span.start - b.span.start,
    )) {
      const item = life.schedule.items[id];
      // An earlier report of the day may have taken it off, and work after its deadline is no use.
      const [work] = item
        ? workOf(life.schedule, life.now, [life.schedule.goals[item.classId]]).filter(
            (one) => one.item === item,
          )
        : [];
      if (
        work?.state !== 'open' ||
        !spanOfItem(life.schedule, item) ||
        span.end > (work.deadline ?? Infinity)
      )
        continue;
      life.waitsUntil(span.end);
      life.does({
        type: 'ReportOnItems',
        itemIds: [id],
        ...setbacks.reportOn(life, item, day, lastOriginalId),
      });
    }
  }

  const deadlines = [...byDeadline(workOf(life.schedule, life.now))];
  const missed = deadlines
    .filter(([, work]) => work.some(({ state }) => state !== 'done'))
    .map(([key]) => key);
  return {
    ...tally,
    deadlines: deadlines.length,
    missed: missed.length,
    avoidable: missed.filter((key) => forsaken.has(key)),
    hours:
      sum(Object.values(life.schedule.items).map((item) => spentMinutes(life.schedule, item))) / 60,
  };
}
