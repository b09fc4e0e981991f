// What befalls a student. It depends on the seed alone, so that every strategy meets the same term.
import { createHash } from 'node:crypto';
import { range } from '../../../dist/libs/collections.js';
import { plannedMinutes } from '../../../dist/libs/domain/goals/items.js';
import { DAY_MINUTES as DAY, minuteOn } from '../../../dist/libs/time/span.js';
import { dice, START, WEEKS } from '../students.mjs';

const SHARE_SKIPPED = 0.08;
const SHARE_OVERRUN = 0.12;
const OVERRUN_MINUTES = 30;
const DEADLINES_MOVED = 3;
const ILL_DAYS = 5;

const chance = (...keys) =>
  createHash('sha1').update(keys.join()).digest().readUInt32BE() / 2 ** 32;

export function setbacksOf(seed) {
  const pick = dice(seed + 1000);
  const illFrom = pick(range(21, 77));
  const shifts = range(0, WEEKS - 1).map((week) => {
    const toldOn = week * 7 + pick(range(0, 6));
    const start = minuteOn(START) + (toldOn + pick([1, 2, 3])) * DAY + pick([9, 13, 17]) * 60;
    return { toldOn, title: 'New shift', start, end: start + pick([4, 5]) * 60 };
  });
  const moves = range(1, DEADLINES_MOVED).map(() => ({
    toldOn: pick(range(7, 90)),
    days: pick([1, 2]),
  }));

  /** The first assignment due five days on or later comes that much earlier. */
  function moveDeadline(life, days) {
    const rounds = Object.values(life.schedule.items).filter(({ round }) => round);
    const [item] = rounds
      .filter(({ round }) => Date.parse(round.dueAt) >= +life.now + 5 * DAY * 60_000)
      .sort((a, b) => a.round.dueAt.localeCompare(b.round.dueAt) || a.classId - b.classId);
    if (!item) return;
    const dueAt = new Date(Date.parse(item.round.dueAt) - days * DAY * 60_000).toISOString();
    const changes = life.schedule.goals[item.classId].repeat
      ? { rounds: [{ key: item.round.key, dueAt }] }
      : { dueAt };
    life.does({ type: 'ChangeGoal', goalId: item.classId, changes });
  }

  return {
    tell(life, day) {
      for (const shift of shifts) if (shift.toldOn === day) life.addsEvent(shift);
      for (const { toldOn, days } of moves) if (toldOn === day) moveDeadline(life, days);
    },

    /** What the student reports of a sitting. What is left over from an overrun does not overrun. */
    reportOn(life, item, day, lastOriginalId) {
      const isIll = illFrom <= day && day < illFrom + ILL_DAYS;
      if (isIll || chance(seed, 'skip', item.classId, day) < SHARE_SKIPPED)
        return { progress: 'missed' };
      const canOverrun = !item.review && !item.date && item.id <= lastOriginalId;
      if (!canOverrun || chance(seed, 'overrun', item.id) >= SHARE_OVERRUN)
        return { progress: 'done' };
      return {
        progress: 'done',
        minutesSpent: plannedMinutes(life.schedule, item),
        minutesLeft: OVERRUN_MINUTES,
      };
    },
  };
}
