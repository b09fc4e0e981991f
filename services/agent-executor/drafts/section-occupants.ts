import type { LocalDate } from '#contracts/values';
import { type Occupant, occupantsDuring } from '#domain/placements/occupancy';
import { itemOf, type Schedule } from '#domain/schedule';
import { bellsOn, nearestSections, sectionsTouched } from '#domain/time/bells';
import type { Sections } from '#time/slots';
import { DAY_MINUTES, minuteOn } from '#time/span';

/** An occupant as SmartFlow's shapes have it. `eventId` is its block in the week view. */
export interface SectionOccupant extends Occupant, Sections {
  eventId: number;
  itemId?: number;
}

/** What touches a day's sections. An item between them is shown at the nearest, so that none is lost. */
export function occupantsOn(schedule: Schedule, date: LocalDate): SectionOccupant[] {
  const [bells, midnight] = [bellsOn(schedule, date), minuteOn(date)];
  return occupantsDuring(schedule, { start: midnight, end: midnight + DAY_MINUTES }).flatMap(
    (occupant) => {
      const item = occupant.kind === 'item' ? itemOf(schedule, occupant.id) : undefined;
      const isOwnItem = item && occupant.span.start >= midnight;
      const sections = isOwnItem
        ? nearestSections(bells, occupant.span)
        : sectionsTouched(bells, date, occupant.span);
      return sections
        ? [{ ...occupant, ...sections, eventId: item?.eventId ?? occupant.id, itemId: item?.id }]
        : [];
    },
  );
}
