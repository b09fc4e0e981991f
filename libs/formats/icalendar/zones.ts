import { range } from '#collections';
import type { Wording } from '#contracts/language';
import { Refusal } from '#contracts/refusal';
import { note } from '#contracts/words/import-notes';
import { timesFitting } from '#domain/recurrence/recurrence';
import { parseRrule } from '#domain/recurrence/recurrence-rule';
import { DAY_MS, instantOf, MINUTE_MS, type WallTime, wallTimeAt } from '#time/wall-time';
import { orElse, quoted, tooMuch, Unreadable } from '../files/unreadable';
import { type Component, propertiesOf, propertyText } from './content-lines';
import { parseWallTime } from './time-values';
import { fixedZone, WINDOWS_ZONES, zoneByExactName, zoneByLooseName } from './zone-names';

const MAX_ZONE_LOOKUPS = 300;
const MAX_OBSERVANCES = 300;
const MAX_CHANGES_PER_RULE = 4;

/** From `at` on, a zone's clocks are `offset` ahead of UTC. All in milliseconds. */
interface Change {
  at: number;
  offset: number;
}

function offsetOf(observance: Component, name: string): number {
  const [, sign, hours, minutes] =
    /^([+-]?)([01]\d):?([0-5]\d)/.exec(propertyText(observance, name)) ?? [];
  if (hours === undefined) throw new Unreadable(note('zone-without-offset', { name }));
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

function ruledOnsets(rule: string, first: WallTime, year: number): WallTime[] {
  try {
    const parsed = parseRrule(rule);
    if (parsed.FREQ !== 'YEARLY') return [];
    const until = Math.min(Date.UTC(year + 1, 0), (parsed.UNTIL?.at ?? Infinity) + DAY_MS);
    // A rule that has ended still tells what the clocks were last set to.
    const from = until - 2 * 366 * DAY_MS;
    return [...timesFitting(parsed, first, from, until)].slice(-MAX_CHANGES_PER_RULE);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function changesOf(definition: Component, year: number): Change[] {
  const changes = definition.children.slice(-MAX_OBSERVANCES).flatMap((observance) => {
    const first = parseWallTime(propertyText(observance, 'DTSTART'));
    const listed = propertiesOf(observance, 'RDATE').flatMap(({ value }) => value.split(','));
    const onsets = [
      first,
      ...listed.map(parseWallTime),
      ...ruledOnsets(propertyText(observance, 'RRULE'), first, year),
    ];
    const [before, offset] = [
      offsetOf(observance, 'TZOFFSETFROM'),
      offsetOf(observance, 'TZOFFSETTO'),
    ];
    return onsets.map((onset) => ({ at: onset - before, offset }));
  });
  return changes.sort((a, b) => a.at - b.at);
}

function offsetAt(changes: Change[], instant: number): number {
  return (changes.findLast(({ at }) => at <= instant) ?? changes[0])?.offset ?? 0;
}

/** The known zone whose clocks agree with a definition all year, on the days of change too. */
function zoneKeeping(changes: Change[], year: number, likeliest: string): string | undefined {
  const inYear = changes.filter(({ at }) => new Date(at).getUTCFullYear() === year);
  const probes = [
    ...range(0, 11).map((month) => Date.UTC(year, month, 15)),
    ...inYear.flatMap(({ at }) => [at - DAY_MS / 2, at + DAY_MS / 2]),
  ];
  const offsets = probes.map((instant) => offsetAt(changes, instant));
  if (new Set(offsets).size === 1) return fixedZone((offsets[0] ?? 0) / MINUTE_MS);
  return [likeliest, ...WINDOWS_ZONES.values()].find((zone) =>
    probes.every((instant, index) => wallTimeAt(instant, zone) - instant === offsets[index]),
  );
}

/** Turns the TZIDs of one file into zones that the calendar knows. */
export class Zones {
  private readonly noted = new Map<string, Wording>();
  private readonly definitions: Map<string, Component>;
  private readonly found = new Map<string, string | undefined>();

  constructor(
    calendar: Component,
    readonly floating: string,
  ) {
    const definitions = calendar.children.filter(({ name }) => name === 'VTIMEZONE');
    this.definitions = new Map(definitions.map((one) => [propertyText(one, 'TZID'), one]));
  }

  get notes(): Wording[] {
    return [...this.noted.values()];
  }

  /** Once, however many events it concerns. */
  addNote(wording: Wording): void {
    this.noted.set(wording.en, wording);
  }

  /** `null` floats. `near` is the time that is being read, since a zone's rules change over the years. */
  resolve(tzid: string, near: WallTime): string | null {
    const zone =
      this.remembering(tzid, () => zoneByExactName(tzid)) ??
      this.byDefinition(tzid, near) ??
      this.remembering(`loosely ${tzid}`, () => zoneByLooseName(tzid));
    if (!zone) this.addNote(note('unknown-zone', { text: quoted(tzid) }));
    return zone ?? null;
  }

  /** What the clocks of one zone show when those of another show `wall`. */
  convert(wall: WallTime, from: string | null, to: string | null): WallTime {
    if (from === null || from === to) return wall;
    return wallTimeAt(instantOf(wall, from), to ?? this.floating);
  }

  private byDefinition(tzid: string, near: WallTime): string | undefined {
    const definition = this.definitions.get(tzid);
    if (!definition?.children.length) return undefined;

    const year = new Date(near).getUTCFullYear();
    const day = Math.floor(near / DAY_MS);
    const matched = (): string | undefined =>
      zoneKeeping(changesOf(definition, year), year, this.floating);
    const steady = (): string => {
      this.addNote(note('unusual-zone', { text: quoted(tzid) }));
      return fixedZone(offsetAt(changesOf(definition, year), near) / MINUTE_MS);
    };
    return orElse(
      () =>
        this.remembering(`${year} ${tzid}`, matched) ??
        this.remembering(`day ${day} ${tzid}`, steady),
      () => undefined,
    );
  }

  private remembering(key: string, find: () => string | undefined): string | undefined {
    if (this.found.has(key)) return this.found.get(key);
    if (this.found.size >= MAX_ZONE_LOOKUPS)
      throw tooMuch('different time zones', MAX_ZONE_LOOKUPS);
    this.found.set(key, undefined);
    this.found.set(key, find());
    return this.found.get(key);
  }
}
