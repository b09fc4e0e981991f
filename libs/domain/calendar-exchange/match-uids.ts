import type { CalendarEvent } from '#contracts/schedule/calendar-event';
import type { CalendarContent, PortableEvent } from '#contracts/schedule/calendar-exchange';
import { groupBy, memoize } from '#collections';
import { DAY_MS, instantOf, wallTimeOf } from '#time/wall-time';

/** An event that keeps its UID and its title has been moved, unless it now lies a term away. */
const MAX_MOVE_MS = 16 * 7 * DAY_MS;
/** `0@default`, `event-12`: exporters that count like this start again in every file. */
const COUNTED_UID = /^[a-z_-]{0,15}\d{1,3}(?:@.*)?$/i;

type Known = CalendarEvent & { uid: string };

interface Matching {
  stored: CalendarEvent[];
  floatingZone: string;
  /** Whether a stored event's UID is sure to mean the same event, as within one subscription. */
  isTrusted: (stored: CalendarEvent) => boolean;
}

/** An event whose UID was taken is stored with a suffix. */
const uidInFile = (uid: string): string => uid.replace(/#\w+$/, '');

/**
 * The content under the UIDs by which its events are stored. Some exporters make new UIDs at each
 * download and some use the same for every calendar, so what an event says counts for more.
 */
export function withStoredUids(content: CalendarContent, matching: Matching): CalendarContent {
  const { stored, floatingZone, isTrusted } = matching;
  if (stored.length === 0) return content;
  const instantIn = (event: PortableEvent, edge: 'start' | 'end'): number =>
    instantOf(wallTimeOf(event[edge]), event.timeZone ?? floatingZone);
  const timeOf = memoize(
    (event: PortableEvent) => `${instantIn(event, 'start')}/${instantIn(event, 'end')}`,
  );
  const wordingOf = (event: PortableEvent): string => `${timeOf(event)} ${event.title}`;
  const revised = new Set(content.revisedUids);

  const series = stored.filter(
    (event): event is Known => event.uid !== null && event.recurrenceId === null,
  );
  const incoming = content.events.filter(({ recurrenceId }) => recurrenceId === null);
  const uids = new Map<string, string>();
  const claimed = new Set<string>();
  const pairUp = (
    keyOf: (event: PortableEvent) => string,
    fits: (event: PortableEvent, before: Known) => boolean = () => true,
  ): void => {
    const candidates = groupBy(series, keyOf);
    for (const event of incoming.filter(({ uid }) => !uids.has(uid))) {
      const match = candidates
        .get(keyOf(event))
        ?.find((before) => !claimed.has(before.uid) && fits(event, before));
      if (!match) continue;
      uids.set(event.uid, match.uid);
      claimed.add(match.uid);
    }
  };

  const isNewVersion = (event: PortableEvent, before: Known): boolean => {
    const isNear = Math.abs(instantIn(event, 'start') - instantIn(before, 'start')) < MAX_MOVE_MS;
    const isSure = !COUNTED_UID.test(event.uid);
    if (event.title === before.title) return isNear || isSure;
    return timeOf(event) === timeOf(before) || revised.has(event.uid) || (isNear && isSure);
  };
  pairUp((event) => `${uidInFile(event.uid)} ${wordingOf(event)}`);
  // Two courses may each have a "Quiz 1" due on Sunday night, and their systems keep their UIDs.
  const ofCourses = new Set(content.deadlines.flatMap(({ uid, course }) => (course ? [uid] : [])));
  pairUp(wordingOf, ({ uid }) => !ofCourses.has(uid));
  pairUp(
    ({ uid }) => uid,
    (event, before) => isTrusted(before) || isNewVersion(event, before),
  );
  pairUp(({ uid }) => uidInFile(uid), isNewVersion);

  const taken = new Set(series.map(({ uid }) => uid));
  for (const { uid } of incoming.filter((event) => !uids.has(event.uid))) {
    let free = uid;
    for (let count = 2; taken.has(free); count++) free = `${uidInFile(uid)}#${count}`;
    uids.set(uid, free);
    taken.add(free);
  }

  const namesakes = groupBy(series, ({ uid }) => uidInFile(uid));
  const cancellations = content.cancellations.flatMap((cancellation) => {
    const { uid, title = '' } = cancellation;
    const candidates = namesakes.get(uid) ?? [];
    // Outlook puts "Cancelled:" before the title.
    const named = candidates.find((before) => title.includes(before.title));
    if (named) return [{ ...cancellation, uid: named.uid }];
    const isOfAnother = title !== '' && candidates.length > 0 && COUNTED_UID.test(uid);
    return isOfAnother ? [] : [cancellation];
  });
  const renamed = <Entry extends { uid: string }>(entry: Entry): Entry => ({
    ...entry,
    uid: uids.get(entry.uid) ?? entry.uid,
  });
  return {
    ...content,
    events: content.events.map(renamed),
    deadlines: content.deadlines.map(renamed),
    cancellations,
  };
}
