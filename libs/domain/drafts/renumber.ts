import type { DraftedCommand } from '#contracts/schedule/draft';
import type { Schedule } from '../schedule';

// A draft reserves no ids. If it makes goal 4, and the calendar then makes a goal 4 of its own, the
// draft's becomes goal 5, and so must every later command that names it.

type IdKind = keyof Schedule['lastIds'];
type LastIds = Schedule['lastIds'];

/** Names nothing, so a command that holds it is refused or has no effect. */
const LOST_ID = 0;

/** The fields of a command that hold ids. A bare `id` is matched as `<its parent>.id`. */
const ID_FIELDS: [RegExp, IdKind][] = [
  [/(item|task)_?ids?$|^items\.id$/i, 'item'],
  [/(goal|class)_?ids?$/i, 'goal'],
  [/course_?ids?$/i, 'course'],
  [/(event|lesson)_?ids?$/i, 'event'],
  [/rule_?ids?$|^ruleEdits\.id$/i, 'rule'],
  [/term_?ids?$/i, 'term'],
];

function mapIds(value: unknown, field: string, map: (id: number, kind: IdKind) => number): unknown {
  if (Array.isArray(value)) return value.map((entry) => mapIds(entry, field, map));
  if (typeof value === 'number') {
    const [, kind] = ID_FIELDS.find(([pattern]) => pattern.test(field)) ?? [];
    return kind ? map(value, kind) : value;
  }
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, entry]) => [
      key,
      mapIds(entry, key === 'id' ? `${field}.id` : key, map),
    ]),
  );
}

/** The ids that a draft has handed out so far, to be kept with its next command. */
export function draftIdsOf(saved: LastIds, drafted: LastIds): DraftedCommand['draftIds'] {
  const entries = (Object.keys(saved) as IdKind[])
    .filter((kind) => drafted[kind] > saved[kind])
    .map((kind) => [kind, { after: saved[kind], count: drafted[kind] - saved[kind] }] as const);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A command with the ids that its draft's goals, items and rules have now. */
export function renumbered(
  { draftIds: then, ...rest }: DraftedCommand,
  now: DraftedCommand['draftIds'],
): DraftedCommand {
  const isSame = (kind: string): boolean =>
    then?.[kind]?.after === now?.[kind]?.after && then?.[kind]?.count === now?.[kind]?.count;
  if (!then || Object.keys(then).every(isSame)) return { ...rest, draftIds: now };

  const mapped = mapIds(rest, '', (id, kind) => {
    const [before, after] = [then[kind], now?.[kind]];
    if (!before || id <= before.after) return id;
    // With another count, the draft no longer makes the same things.
    return after?.count === before.count ? id - before.after + after.after : LOST_ID;
  });
  return { ...(mapped as typeof rest), draftIds: now };
}
