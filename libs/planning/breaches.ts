import type { PlanChange } from '#contracts/schedule/placement';
import { type Circumstances, type Fault, faultsOf } from './check-changes';
import { itemOf, type Schedule } from '#domain/schedule';

const MAX_BREACHES_NAMED = 5;

const keyOf = ({ itemId, text }: Fault): string => `${itemId} ${text}`;

/**
 * Where a draft goes against a standing rule or a class's dates, which may have changed since it
 * was made. Its conversation's own rules can lift a standing one, but are not held against it.
 */
export function breachesOf(
  saved: Schedule,
  changes: readonly PlanChange[],
  circumstances: Circumstances,
): string[] {
  const standing = faultsOf(saved, changes, { ...circumstances, rules: [] }).filter(
    ({ kind }) => kind === 'rule' || kind === 'class_dates',
  );
  if (standing.length === 0) return [];

  const unlifted = new Set(faultsOf(saved, changes, circumstances).map(keyOf));
  return standing
    .filter((fault) => unlifted.has(keyOf(fault)))
    .slice(0, MAX_BREACHES_NAMED)
    .map(({ itemId, text }) => `"${itemOf(saved, itemId).name}" would go against ${text}.`);
}
