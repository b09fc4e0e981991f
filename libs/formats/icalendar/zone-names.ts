import cldr from 'cldr-core/supplemental/windowsZones.json';
import { FixedOffsetZone, IANAZone } from 'luxon';

const UTC = /^(?:etc\/)?(?:utc|gmt|z|zulu|coordinated universal time)$|^tzone:\/\/microsoft\/utc$/i;
const OFFSET = /(?:^|UTC|GMT) ?([+-])(\d\d?)(?:[:.]?([0-5]\d))?(?!\d)/i;
const MAX_OFFSET_MINUTES = 14 * 60;

const WORLD = '001';

/** `China Standard Time` and `China Daylight Time` both become `china`. */
function windowsKeyOf(name: string): string {
  return name.toLowerCase().replace(/ (standard|daylight) time/, '');
}

/** Windows' names for time zones, each with the IANA zone that Unicode CLDR gives it. */
export const WINDOWS_ZONES: ReadonlyMap<string, string> = new Map(
  cldr.supplemental.windowsZones.mapTimezones
    .filter(({ mapZone }) => mapZone._territory === WORLD)
    .map(({ mapZone }) => [windowsKeyOf(mapZone._other), mapZone._type]),
);

/** `UTC+8` and the like, which the calendar takes as a zone. */
export function fixedZone(offsetMinutes: number): string {
  // Luxon names a zone `UTC+5:9`, and then knows it only as `UTC+5:09`.
  return FixedOffsetZone.instance(offsetMinutes).name.replace(/:(?=\d$)/, ':0');
}

/** A name that leaves no doubt: an IANA zone, also behind a vendor's prefix, or a Windows zone. */
export function zoneByExactName(name: string): string | undefined {
  if (UTC.test(name)) return 'UTC';
  const path = name.replaceAll(' ', '_').split('/');
  const iana = [path.slice(-3), path.slice(-2)]
    .map((parts) => parts.join('/'))
    .find((candidate) => candidate.includes('/') && IANAZone.isValidZone(candidate));
  return iana ?? WINDOWS_ZONES.get(windowsKeyOf(name));
}

/** A last resort for a zone that the file does not define: `(UTC+01:00) Amsterdam, Berlin`, `CET`. */
export function zoneByLooseName(name: string): string | undefined {
  if (/中国|北京|beijing/i.test(name)) return 'Asia/Shanghai';
  const words = name.replace(/^\([^)]*\) ?/, '');
  const region = /^(\w+) Time/i.exec(words)?.[1]?.toLowerCase();
  const cities = words.split(/[,;] ?/).map((city) => `/${city.replaceAll(' ', '_')}`);
  const named =
    WINDOWS_ZONES.get(region ?? '') ??
    Intl.supportedValuesOf('timeZone').find((zone) => cities.some((city) => zone.endsWith(city)));
  if (named) return named;

  const [, sign, hours, minutes = 0] = OFFSET.exec(name) ?? [];
  const offset = Number(hours) * 60 + Number(minutes);
  if (offset <= MAX_OFFSET_MINUTES) return fixedZone(sign === '-' ? -offset : offset);
  // CST is China's time as well as Chicago's.
  return name !== 'CST' && IANAZone.isValidZone(name) ? name : undefined;
}
