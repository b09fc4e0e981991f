import { Refusal } from '#contracts/refusal';
import type { Destination, Slot } from '#contracts/schedule/placement';
import type { LocalDate } from '#contracts/values';
import { findLesson } from '../courses/lessons';
import { currentTerm, itemOf, type Schedule } from '../schedule';
import { contains, dateOf, describeSlot } from '../time/grid';
import { itemIdsIn } from './occupancy';

function requestedDate(schedule: Schedule, { date, week, day_of_week }: Destination): LocalDate {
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
  if (host.date !== slot.date || !contains(host, slot)) {
    throw new Refusal('outside-host', `"${host.course.name}" is at ${describeSlot(host)}.`);
  }
  const guestId = itemIdsIn(schedule, slot).find((id) => id !== itemId);
  if (guestId) {
    const { name } = itemOf(schedule, guestId);
    throw new Refusal('host-occupied', `"${name}" already has those sections.`);
  }
}

/** Turns the day and sections of a request into a slot, and checks the host if it names one. */
export function requestedSlot(
  schedule: Schedule,
  itemId: number,
  input: Destination & { end_section: number },
): Slot {
  const slot = {
    date: requestedDate(schedule, input),
    startSection: input.start_section,
    endSection: input.end_section,
  };
  if (input.embed_course_event_id) checkHost(schedule, itemId, slot, input.embed_course_event_id);
  return slot;
}
