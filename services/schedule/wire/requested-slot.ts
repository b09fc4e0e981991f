import { Refusal } from '#contracts/refusal';
import type { Destination } from '#contracts/schedule/placement';
import { givenTimeOf, type Slot } from '#contracts/schedule/time';
import type { LocalDate } from '#contracts/values';
import { contains } from '#time/span';
import { findLesson } from '#domain/time/lessons';
import { currentTerm, itemOf, type Schedule } from '#domain/schedule';
import { describeSpan, spanOf } from '#domain/time/bells';
import { slotForItem } from '#domain/placements/move-item';
import { itemIdsIn } from '#domain/placements/occupancy';
import { dateOf } from '#time/weeks';

export function requestedDate(
  schedule: Schedule,
  { date, week, day_of_week }: Destination,
): LocalDate {
  if (date && !week && !day_of_week) return date;
  if (date || !week || !day_of_week) {
    throw new Refusal('invalid-input', 'Give either date, or week and day_of_week.');
  }
  const term = currentTerm(schedule);
  if (week > term.weeks) {
    throw new Refusal('invalid-day', `week: the term has ${term.weeks} weeks.`);
  }
  return dateOf(term, week, day_of_week);
}

function checkHost(schedule: Schedule, itemId: number, slot: Slot, hostId: number): void {
  const host = findLesson(schedule, hostId, slot.date);
  if (!host) throw new Refusal('lesson-not-found', `There is no lesson with event id ${hostId}.`);
  const span = spanOf(schedule, slot);
  if (!contains(host.span, span)) {
    throw new Refusal('outside-host', `"${host.course.name}" is at ${describeSpan(host.span)}.`);
  }
  const guestId = itemIdsIn(schedule, span).find((id) => id !== itemId);
  if (guestId) {
    const { name } = itemOf(schedule, guestId);
    throw new Refusal('host-occupied', `"${name}" already has that time.`);
  }
}

/** Turns the day and time of a request into a slot, and checks the host if it names one. */
export function requestedSlot(schedule: Schedule, itemId: number, input: Destination): Slot {
  const slot = slotForItem(schedule, itemId, requestedDate(schedule, input), givenTimeOf(input));
  if (input.embed_course_event_id) checkHost(schedule, itemId, slot, input.embed_course_event_id);
  return slot;
}
