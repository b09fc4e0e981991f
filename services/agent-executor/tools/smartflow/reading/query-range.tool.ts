import { z } from 'zod';
import { range } from '#collections';
import { Refusal } from '#contracts/refusal';
import { sectionsOverlap } from '#time/slots';
import { occupantsOn } from '../../../drafts/section-occupants';
import { defineTool } from '../../tool';
import { integer } from '../positions/calendar-filter';
import { describeDay, describeOccupant } from '../positions/tasks';
import { Window } from '../positions/window';

export const queryRange = defineTool({
  name: 'query_range',
  description: 'What is on one day.',
  effect: 'read',
  isOnRequest: true,
  input: z.strictObject({ day: z.int(), slot_start: integer, slot_end: integer }),
  run: ({ day, slot_start: first, slot_end: last }, context) => {
    const { schedule } = context.draft;
    const window = new Window(context);
    const { date } = window.numbered(day);
    if (first === undefined || last === undefined)
      return { result: describeDay(schedule, window, date) };

    const sectionCount = window.term.sections.length;
    if (first < 1 || first > last || last > sectionCount) {
      throw new Refusal(
        'invalid-section-range',
        `slot_start and slot_end must be in order, from 1 to ${sectionCount}.`,
      );
    }
    const occupants = occupantsOn(schedule, date);
    const lines = range(first, last).map((section) => {
      const here = occupants.filter((occupant) =>
        sectionsOverlap(occupant, { startSection: section, endSection: section }),
      );
      return `Section ${section}: ${here.map(describeOccupant).join(' and ') || 'free'}`;
    });
    return { result: [window.describeDay(date), ...lines].join('\n') };
  },
});
