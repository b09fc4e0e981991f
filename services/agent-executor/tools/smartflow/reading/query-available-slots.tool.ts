import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { itemOf } from '#domain/schedule';
import { allowedPlaces } from '../moving/allowed-places';
import { calendarFilter, integer, selectDays } from '../positions/calendar-filter';
import { freePlaces, sectionFilter } from '../positions/free-places';
import { lengthOfItem } from '../positions/tasks';
import { Window } from '../positions/window';
import { defineTool } from '../../tool';

const DEFAULT_SPAN = 2;
const DEFAULT_LIMIT = 12;
const MAX_LIMIT = 200;
const EMPTY_ONLY_TYPES = ['empty', 'pure', 'strict'];

const input = z.strictObject({
  ...calendarFilter.shape,
  ...sectionFilter.shape,
  task_id: integer.describe('only where this task may go'),
  span: integer,
  duration: integer,
  limit: integer,
  slot_type: z.string().optional(),
  slot_types: z.array(z.string()).optional(),
  section_from: integer,
  section_to: integer,
});

const positive = (value: number | undefined): number | undefined =>
  value !== undefined && value > 0 ? value : undefined;

/** `section_from` and `section_to` bound the search. They never change the length. */
function searchRange(
  { section_from: from, section_to: to }: z.infer<typeof input>,
  sectionCount: number,
): [number, number] {
  if (from === undefined && to === undefined) return [1, sectionCount];
  if (from !== undefined && to !== undefined && 1 <= from && from <= to && to <= sectionCount)
    return [from, to];
  throw new Refusal(
    'invalid-section-range',
    `Give both section_from and section_to, in order, from 1 to ${sectionCount}.`,
  );
}

export const queryAvailableSlots = defineTool({
  name: 'query_available_slots',
  description: 'Free places that are span sections long.',
  effect: 'read',
  isOnRequest: true,
  input,
  run: async (query, context) => {
    const { schedule } = context.draft;
    const window = new Window(context);
    const sectionCount = window.term.sections.length;
    const item = query.task_id === undefined ? undefined : itemOf(schedule, query.task_id);
    const span =
      positive(query.span ?? query.duration) ??
      (item ? lengthOfItem(schedule, item.id) : DEFAULT_SPAN);
    if (span > sectionCount)
      throw new Refusal('invalid-input', `span: a day has ${sectionCount} sections.`);

    const [from, to] = searchRange(query, sectionCount);
    const { days, applied } = selectDays(window, query);
    const types = [query.slot_type ?? '', ...(query.slot_types ?? [])];
    const allow_embed =
      (query.allow_embed ?? true) && !types.some((type) => EMPTY_ONLY_TYPES.includes(type));
    const free = await freePlaces(schedule, window, {
      ...query,
      allow_embed,
      days,
      length: span,
      now: context.now,
    });
    const places = free
      .filter(({ startSection, endSection }) => startSection >= from && endSection <= to)
      .sort((a, b) => Number(a.isEmbedded) - Number(b.isEmbedded));

    const limit = Math.min(positive(query.limit) ?? DEFAULT_LIMIT, MAX_LIMIT);
    const offered = item
      ? await allowedPlaces(context, { schedule, item, limit }, places)
      : places.slice(0, limit);
    const embeddedCount = offered.filter(({ isEmbedded }) => isEmbedded).length;
    return {
      result: {
        tool: 'query_available_slots',
        count: offered.length,
        strict_count: offered.length - embeddedCount,
        embedded_count: embeddedCount,
        fallback_used: embeddedCount > 0,
        ...applied,
        span,
        allow_embed,
        exclude_sections: query.exclude_sections ?? [],
        slots: offered.map((place) => ({
          ...window.viewOf(place),
          slot_type: place.isEmbedded ? 'embedded_candidate' : 'empty',
        })),
      },
    };
  },
});
