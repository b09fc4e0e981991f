import type { Item, Round } from '#contracts/schedule/goal';
import type { GoalChanges } from '#contracts/schedule/goal-commands';
import { minuteOn } from '#time/span';
import { isDone, spentMinutes } from '../items';
import type { Expansion } from './expansion';
import {
  isSeries,
  roundsOf,
  type RoundTimes,
  seriesDueOf,
  type StoredRound,
  storedRounds,
} from './rounds';
import { checkSittingCount, leftOfEstimate, openMinutes, sittingsOf } from './sittings';

/**
 * Which stored round each wanted one is: that with its deadline, else that of its lesson, else the
 * next in line. The past rounds of a series are a record, and never become later ones.
 */
function matched(
  { goal, previous, clock }: Expansion,
  wanted: RoundTimes[],
  stored: StoredRound[],
): Map<RoundTimes, StoredRound> {
  const now = clock.instant.toISOString();
  const isSingle = !previous || !isSeries(previous);
  const tests: ((times: RoundTimes, round: Round) => boolean)[] = [
    (times, round) => times.dueAt === seriesDueOf(round),
    (times, round) => times.lessonId !== undefined && times.lessonId === round.lessonId,
    (times, round) =>
      !(goal.beforeEachLesson && round.lessonId) &&
      (isSingle || (times.dueAt > now && seriesDueOf(round) > now)),
  ];
  const pairs = new Map<RoundTimes, StoredRound>();
  const unclaimed = [...stored];
  for (const isMatch of tests) {
    for (const times of wanted.filter((one) => !pairs.has(one))) {
      const index = unclaimed.findIndex(({ round }) => isMatch(times, round));
      const [claimed] = index < 0 ? [] : unclaimed.splice(index, 1);
      if (claimed) pairs.set(times, claimed);
    }
  }
  return pairs;
}

/** A deadline that the student gave one round lasts until the series moves that round. */
function withOwnDeadline(
  times: RoundTimes,
  stored?: Round,
  given?: string,
): RoundTimes & Pick<Round, 'seriesDueAt'> {
  const dueAt = given ?? (stored?.seriesDueAt === times.dueAt ? stored.dueAt : times.dueAt);
  return dueAt === times.dueAt ? times : { ...times, dueAt, seriesDueAt: times.dueAt };
}

export function sittingsOfRound(
  expansion: Expansion,
  { round, sittings }: StoredRound,
  minutesLeft: number,
): Item[] {
  const { goal, clock } = expansion;
  const start = round.opensAt ? clock.minuteAt(round.opensAt) : minuteOn(goal.startDate);
  const piece = { name: goal.name, fields: { order: round.key, round }, sittings, minutesLeft };
  return sittingsOf(expansion, [piece], { start, end: clock.minuteAt(round.dueAt) }).flat();
}

/** A new estimate is for the rounds that are still being worked on. */
function reestimated(expansion: Expansion, { round, sittings }: StoredRound): Item[] {
  const { goal, previous, clock } = expansion;
  const { minutes = 0, ownEstimate = minutes } = goal;
  const open = openMinutes(expansion, sittings);
  const isOver = open === 0 || round.dueAt <= clock.instant.toISOString();
  if (sittings.length > 0 && (previous?.minutes === minutes || (isSeries(goal) && isOver))) {
    return sittingsOfRound(expansion, { round, sittings }, open);
  }
  const estimated = { round: { ...round, minutes: ownEstimate }, sittings };
  return sittingsOfRound(expansion, estimated, leftOfEstimate(expansion, sittings, minutes));
}

export function expandAssignment(expansion: Expansion, moves: GoalChanges['rounds'] = []): Item[] {
  const { schedule, goal, clock } = expansion;
  const now = clock.instant.toISOString();
  const stored = storedRounds(expansion.stored);
  const wanted = roundsOf(schedule, goal, clock);
  checkSittingCount(
    expansion,
    wanted.filter(({ dueAt }) => dueAt > now).length * (goal.minutes ?? 0),
  );
  const pairs = matched(expansion, wanted, stored);
  const movedTo = new Map(moves.map(({ key, dueAt }) => [key, dueAt]));
  let lastKey = Math.max(0, ...stored.map(({ round }) => round.key));

  const current = wanted.flatMap((times): StoredRound[] => {
    const match = pairs.get(times);
    if (match) {
      const { key, minutes } = match.round;
      const round = { key, minutes, ...withOwnDeadline(times, match.round, movedTo.get(key)) };
      return [{ round, sittings: match.sittings }];
    }
    if (times.dueAt <= now || goal.skipped?.includes(times.dueAt)) return [];
    return [{ round: { key: ++lastKey, minutes: goal.minutes ?? 0, ...times }, sittings: [] }];
  });

  const claimed = new Set(pairs.values());
  const former = stored
    .filter((one) => !claimed.has(one))
    .flatMap(({ round, sittings }) => {
      if (seriesDueOf(round) > now) {
        return sittings.filter(
          (item) => isDone(schedule, item) && spentMinutes(schedule, item) > 0,
        );
      }
      const dueAt = movedTo.get(round.key);
      const moved = dueAt && { ...round, dueAt, seriesDueAt: seriesDueOf(round) };
      return moved ? sittings.map((item) => ({ ...item, round: moved })) : sittings;
    });
  return [...former, ...current.flatMap((round) => reestimated(expansion, round))];
}
