import { z } from 'zod';
import { range } from '#collections';
import type { Slot } from '#contracts/schedule/time';
import type { LocalDate } from '#contracts/values';
import { obstacleFinder } from '#domain/placements/occupancy';
import { localNow, type Schedule } from '#domain/schedule';
import { bellsOn, fitsBells, spanOf } from '#domain/time/bells';
import { mapSliced } from '#platform/sliced';
import { sectionsOverlap } from '#time/slots';
import { occupantsOn } from '../../../drafts/section-occupants';
import { integer, integers } from './calendar-filter';
import type { Window, WindowDay } from './window';

const NO_ITEM = 0;

export const sectionFilter = z.strictObject({
  allow_embed: z.boolean().optional(),
  exclude_sections: integers,
  after_section: integer,
  before_section: integer,
});

export interface Search extends z.infer<typeof sectionFilter> {
  days: WindowDay[];
  length: number;
  now: Date;
}

export interface FreePlace extends Slot {
  isEmbedded: boolean;
}

/** In time order. It asks for the same obstacles as every move, so what it offers is free. */
export async function freePlaces(
  schedule: Schedule,
  { term }: Window,
  search: Search,
): Promise<FreePlace[]> {
  const {
    length,
    now,
    allow_embed = true,
    exclude_sections = [],
    after_section = 0,
    before_section = Infinity,
  } = search;
  const starts = range(1, term.sections.length - length + 1).filter(
    (start) =>
      start > after_section &&
      start + length - 1 < before_section &&
      !exclude_sections.some((section) => start <= section && section < start + length),
  );

  const byDay = await mapSliced(search.days, ({ date }) => {
    const obstaclesTo = obstacleFinder(schedule);
    const occupants = occupantsOn(schedule, date);
    return starts
      .map((startSection) => ({ date, startSection, endSection: startSection + length - 1 }))
      .filter(
        (slot) =>
          fitsBells(schedule, slot) &&
          obstaclesTo(NO_ITEM, slot).length === 0 &&
          spanOf(schedule, slot).start > localNow(schedule, now),
      )
      .map((slot) => ({
        ...slot,
        isEmbedded: occupants.some((occupant) => sectionsOverlap(occupant, slot)),
      }))
      .filter(({ isEmbedded }) => allow_embed || !isEmbedded);
  });
  return byDay.flat();
}

/** The unbroken runs of empty sections, such as "1-2, 9-12". */
export function describeFreeRuns(schedule: Schedule, date: LocalDate): string {
  const occupants = occupantsOn(schedule, date);
  const free = range(1, bellsOn(schedule, date).length).filter(
    (section) =>
      !occupants.some((occupant) =>
        sectionsOverlap(occupant, { startSection: section, endSection: section }),
      ),
  );
  const firsts = free.filter((section) => !free.includes(section - 1));
  const lasts = free.filter((section) => !free.includes(section + 1));
  return firsts.map((first, index) => `${first}-${lasts[index] ?? first}`).join(', ') || 'none';
}
