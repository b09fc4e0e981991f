import { type Item, type PlannedFields, plannedFieldsOf } from '#contracts/schedule/goal';
import type { GoalEntry } from '#contracts/schedule/goal-commands';
import { addDays } from '#time/dates';
import { minuteOn, type Span } from '#time/span';
import { toNearestFive } from '../items';
import { matchEntries, storedEntries, type StoredEntry } from './entries';
import type { Expansion } from './expansion';
import { leftOfEstimate, openMinutes, type Piece, sittingsOf } from './sittings';

const USUAL_SECTIONS = 2;
const USUAL_TOPIC_MINUTES = 60;

export function windowOfGoal({ goal, clock }: Expansion): Span {
  return {
    start: goal.notBefore ? clock.minuteAt(goal.notBefore) : minuteOn(goal.startDate),
    end: goal.dueAt ? clock.minuteAt(goal.dueAt) : minuteOn(addDays(goal.endDate, 1)),
  };
}

/** A client that knows only sections sends back the nearest number, and means no change by it. */
function minutesOfEntry(entry: GoalEntry, stored: StoredEntry | undefined): number | undefined {
  const isSentBack = entry.duration === undefined || entry.duration === stored?.duration;
  return entry.minutes ?? (isSentBack ? stored?.minutes : undefined);
}

function pieceOf(
  expansion: Expansion,
  { name, ...fields }: Pick<StoredEntry, 'order' | 'name'> & PlannedFields,
  minutes: number,
  stored?: StoredEntry,
): Piece {
  // The first sitting is made here, since the topic takes its id. It is given its length later.
  const sittings = stored?.sittings ?? [{ ...expansion.newIds(), ...fields, name, duration: 1 }];
  const id = stored?.itemId ?? sittings[0]?.id ?? 0;
  const minutesLeft =
    stored?.minutes === minutes
      ? openMinutes(expansion, sittings)
      : leftOfEstimate(expansion, sittings, minutes);
  return { name, fields: { ...fields, topic: { id, name, minutes } }, sittings, minutesLeft };
}

/**
 * The sittings of each listed chapter or topic, in the order of the list. Those without a length of
 * their own share `sharedMinutes`, if there are any.
 */
export function expandEntries(
  expansion: Expansion,
  entries: readonly GoalEntry[],
  sharedMinutes?: number,
): Item[][] {
  const pairs = matchEntries(storedEntries(expansion.stored), entries);
  const usual = expansion.goal.kind === 'exam' ? USUAL_TOPIC_MINUTES : undefined;
  const share = sharedMinutes && toNearestFive(sharedMinutes / entries.length);

  const listed = entries.map((entry, index): Piece | Item => {
    const stored = pairs.get(entry);
    const fields = { order: entry.order ?? index + 1, name: entry.name, ...plannedFieldsOf(entry) };
    const unstated = entry.duration && !usual ? undefined : (share ?? usual);
    const minutes = minutesOfEntry(entry, stored) ?? unstated;
    if (minutes) return pieceOf(expansion, fields, minutes, stored);

    const { id, classId, eventId } = stored?.sittings[0] ?? expansion.newIds();
    const duration = entry.duration ?? stored?.duration ?? USUAL_SECTIONS;
    return { id, classId, eventId, ...plannedFieldsOf(stored?.sittings[0]), ...fields, duration };
  });
  const pieces = listed.filter((one) => 'sittings' in one);
  const sittings = sittingsOf(expansion, pieces, windowOfGoal(expansion)).values();
  return listed.map((one) => ('sittings' in one ? (sittings.next().value ?? []) : [one]));
}
