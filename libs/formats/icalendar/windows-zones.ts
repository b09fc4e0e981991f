import cldr from 'cldr-core/supplemental/windowsZones.json';

const WORLD = '001';

/** `China Standard Time` and `China Daylight Time` both become `china`. */
export function windowsKeyOf(name: string): string {
  return name.toLowerCase().replace(/ (standard|daylight) time/, '');
}

/** Windows' names for time zones, each with the IANA zone that Unicode CLDR gives it. */
export const WINDOWS_ZONES: ReadonlyMap<string, string> = new Map(
  cldr.supplemental.windowsZones.mapTimezones
    .filter(({ mapZone }) => mapZone._territory === WORLD)
    .map(({ mapZone }) => [windowsKeyOf(mapZone._other), mapZone._type]),
);
