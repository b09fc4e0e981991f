import { Info } from 'luxon';
import { DAY_MS, localDateTimeOf, MINUTE_MS } from '#time/wall-time';
import { type JComponent, property } from './jcal';

/** No zone changes its clocks and back again within this time. */
const SEARCH_STEP_MS = 14 * DAY_MS;

function utcOffset(minutes: number): string {
  const whole = Math.round(Math.abs(minutes));
  const digits = [Math.floor(whole / 60), whole % 60].map((part) => String(part).padStart(2, '0'));
  return (minutes < 0 ? '-' : '+') + digits.join(':');
}

function observance(at: number, before: number, after: number): JComponent {
  const properties = [
    property('dtstart', 'date-time', localDateTimeOf(at + before * MINUTE_MS)),
    property('tzoffsetfrom', 'utc-offset', utcOffset(before)),
    property('tzoffsetto', 'utc-offset', utcOffset(after)),
  ];
  return [after > before ? 'daylight' : 'standard', properties, []];
}

/** A VTIMEZONE that lists every change of the clocks from the first to the last year. */
export function zoneDefinition(
  name: string,
  tzid: string,
  firstYear: number,
  lastYear: number,
): JComponent {
  const zone = Info.normalizeZone(name);
  const from = Date.UTC(firstYear - 1, 11, 1);
  const observances = [observance(from, zone.offset(from), zone.offset(from))];
  for (let step = from; step < Date.UTC(lastYear + 1, 0); step += SEARCH_STEP_MS) {
    let [early, late] = [step, step + SEARCH_STEP_MS];
    const [before, after] = [zone.offset(early), zone.offset(late)];
    if (before === after) continue;
    while (late - early > MINUTE_MS) {
      const middle = early + Math.floor((late - early) / 2 / MINUTE_MS) * MINUTE_MS;
      [early, late] = zone.offset(middle) === before ? [middle, late] : [early, middle];
    }
    observances.push(observance(late, before, after));
  }
  return ['vtimezone', [property('tzid', 'text', tzid)], observances];
}
