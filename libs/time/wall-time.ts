import { Info } from 'luxon';
import type { LocalDateTime } from '#contracts/schedule/calendar-event';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
const MAX_REMEMBERED_OFFSETS = 50_000;

/** What a clock shows, as the epoch milliseconds at which a clock in UTC shows the same. */
export type WallTime = number;

/** Takes a date too, as its midnight. */
export function wallTimeOf(local: LocalDateTime): WallTime {
  return Date.parse(local.includes('T') ? `${local.replace(/Z$/, '')}Z` : local);
}

export function localDateTimeOf(wall: WallTime): LocalDateTime {
  return new Date(wall).toISOString().slice(0, 19);
}

export const dayOf = (wall: WallTime): number => Math.floor(wall / DAY_MS);

const offsetAt = (instant: number, zone: string): number =>
  Info.normalizeZone(zone).offset(instant) * MINUTE_MS;

// Asking Intl for an offset costs more than all the rest of expanding an occurrence.
const midnightOffsets = new Map<string, Map<number, number>>();
let rememberedOffsets = 0;

function offsetOnDay(day: number, zone: string): number {
  const known = midnightOffsets.get(zone)?.get(day);
  if (known !== undefined) return known;
  if (++rememberedOffsets % MAX_REMEMBERED_OFFSETS === 0) midnightOffsets.clear();
  const offset = offsetAt(day * DAY_MS, zone);
  const ofZone = midnightOffsets.get(zone) ?? new Map<number, number>();
  midnightOffsets.set(zone, ofZone.set(day, offset));
  return offset;
}

export function wallTimeAt(instant: number, zone: string): WallTime {
  const offset = offsetOnDay(dayOf(instant), zone);
  const isSteady = offset === offsetOnDay(dayOf(instant) + 1, zone);
  return instant + (isSteady ? offset : offsetAt(instant, zone));
}

/** As RFC 5545 has it, a time that is skipped or shown twice takes the offset before the change. */
export function instantOf(wall: WallTime, zone: string): number {
  const before = offsetOnDay(dayOf(wall) - 1, zone);
  const after = offsetOnDay(dayOf(wall) + 2, zone);
  const holds = (offset: number): boolean => offsetAt(wall - offset, zone) === offset;
  return wall - (before !== after && !holds(before) && holds(after) ? after : before);
}
