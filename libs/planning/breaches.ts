import { diffPlacements, withMoves } from '#domain/drafts/moves';
import { itemOf, type Schedule } from '#domain/schedule';
import type { Fault } from '#planner';
import { faultsOfChanges } from './check-changes';

const MAX_BREACHES_NAMED = 5;

const keyOf = ({ itemId, text }: Fault): string => `${itemId} ${text}`;

/**
 * Where a draft goes against a standing rule or a goal's dates, which may have changed since it
 * was made. Its own rules can lift a standing one, but are not held against it.
 */
export function breachesOf(saved: Schedule, schedule: Schedule, now: Date): string[] {
  const changes = diffPlacements(saved, schedule);
  const unmoved = withMoves(
    schedule,
    changes.map(({ itemId, from, to }) => ({ itemId, from: to, to: from })),
  );
  const asSaved = { ...unmoved, rules: saved.rules, goals: { ...schedule.goals, ...saved.goals } };
  const standing = faultsOfChanges(asSaved, changes, now).filter(
    ({ kind }) => kind === 'rule' || kind === 'class_dates',
  );
  if (standing.length === 0) return [];

  const unlifted = new Set(faultsOfChanges(unmoved, changes, now).map(keyOf));
  return standing
    .filter((fault) => unlifted.has(keyOf(fault)))
    .slice(0, MAX_BREACHES_NAMED)
    .map(({ itemId, text }) => `"${itemOf(schedule, itemId).name}" would go against ${text}.`);
}
