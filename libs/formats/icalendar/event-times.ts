import { note } from '#contracts/words/import-notes';
import {
  DAY_MS,
  dayOf,
  instantOf,
  localDateTimeOf,
  type WallTime,
  wallTimeAt,
} from '#time/wall-time';
import { Unreadable } from '../files/unreadable';
import { type Component, parameterOf, propertiesOf, type Property } from './content-lines';
import { parseDuration, parseWallTime, zoneSuffixOf } from './time-values';
import type { Zones } from './zones';

/** Outlook and Apple date a birthday without a year in 1604. */
const [FIRST_YEAR, LAST_YEAR] = [1600, 2999];

export interface Moment {
  wall: WallTime;
  /** `null` floats. */
  zone: string | null;
  isDate: boolean;
}

function checked(wall: WallTime): WallTime {
  if (wall >= Date.UTC(FIRST_YEAR, 0) && wall < Date.UTC(LAST_YEAR + 1, 0)) return wall;
  throw new Unreadable(note('years-out-of-range', { first: FIRST_YEAR, last: LAST_YEAR }));
}

export function momentOf(property: Property, zones: Zones, text = property.value): Moment {
  const wall = checked(parseWallTime(text));
  const isDate =
    !/T/i.test(text) || (parameterOf(property, 'VALUE') === 'DATE' && wall % DAY_MS === 0);
  const tzid = zoneSuffixOf(text) ?? parameterOf(property, 'TZID')?.replaceAll('\\', '').trim();
  return { wall, isDate, zone: isDate || !tzid ? null : zones.resolve(tzid, wall) };
}

export function startOf(event: Component, zones: Zones): Moment {
  const [property] = propertiesOf(event, 'DTSTART');
  if (!property) throw new Unreadable(note('no-start'));
  return momentOf(property, zones);
}

export function afterDuration(start: Moment, duration: string, zones: Zones): WallTime {
  const { days, time } = parseDuration(duration);
  const zone = start.zone ?? zones.floating;
  const day = checked(start.wall + days);
  return checked(start.isDate ? day + time : wallTimeAt(instantOf(day, zone) + time, zone));
}

/** In the zone of its start. Without an end, a date lasts its day and a time is a deadline. */
export function endOf(event: Component, start: Moment, zones: Zones): WallTime {
  const [property] = propertiesOf(event, 'DTEND');
  const [duration] = propertiesOf(event, 'DURATION');
  let end = duration && !property ? afterDuration(start, duration.value, zones) : start.wall;
  if (property) {
    const { wall, zone } = momentOf(property, zones);
    end = start.isDate ? wall : zones.convert(wall, zone, start.zone);
  }
  if (!start.isDate) return Math.max(end, start.wall);
  return Math.max(Math.ceil(end / DAY_MS) * DAY_MS, start.wall + DAY_MS);
}

/** The start in a series that an EXDATE, RDATE or RECURRENCE-ID names, in whatever form it is given. */
export function startNamedBy(moment: Moment, series: Moment, zones: Zones): string {
  // In UTC, the midnight of an all-day series falls on either side of its date.
  const isShifted = series.isDate && moment.zone === 'UTC';
  const date = dayOf(moment.wall + (isShifted ? DAY_MS / 2 : 0)) * DAY_MS;
  if (series.isDate) return localDateTimeOf(date);
  if (moment.isDate) return localDateTimeOf(date + series.wall - dayOf(series.wall) * DAY_MS);
  return localDateTimeOf(zones.convert(moment.wall, moment.zone, series.zone));
}
