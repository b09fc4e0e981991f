import { ACTIONS } from '#contracts/actions';
import type { AgendaDay } from '#contracts/schedule/agenda';
import { MIN_SITTING_MINUTES } from '#contracts/schedule/settings';
import { ReadTodos } from '#contracts/todos/calls';
import { freeTime } from '#domain/goals/expansion/free-time';
import { occupantsDuring } from '#domain/placements/occupancy';
import { localNow } from '#domain/schedule';
import { agenda } from '#domain/views/agenda';
import { datesBetween } from '#time/dates';
import { DAY_MINUTES, minuteOn, minutesOf, timesOf } from '#time/span';
import { unionOf, without } from '#time/span-sets';
import { linesOf } from '../../prompt/agenda-lines';
import { wordingFor } from '../../prompt/wording';
import { defineTool, type ToolContext } from '../tool';

const MAX_DAYS = 62;
/** Over a longer range only the days with something on are told, and no free time. */
const MAX_DAYS_IN_FULL = 7;
const MAX_LINES_PER_DAY = 40;

function freeTimesOn({ date }: AgendaDay, { draft: { schedule }, now }: ToolContext): string[] {
  const midnight = minuteOn(date);
  const rest = { start: Math.max(midnight, localNow(schedule, now)), end: midnight + DAY_MINUTES };
  if (minutesOf(rest) <= 0) return [];
  return without(
    freeTime(schedule, rest),
    unionOf(occupantsDuring(schedule, rest).map(({ span }) => span)),
  )
    .filter((span) => minutesOf(span) >= MIN_SITTING_MINUTES)
    .map(timesOf)
    .map(({ start, end }) => `${start}–${end}`);
}

function sayDay(day: AgendaDay, isInFull: boolean, context: ToolContext): string {
  const words = wordingFor(context);
  const lines = linesOf(day, words).map(({ text }) => text);
  if (lines.length === 0 && !isInFull) return '';
  const free = isInFull ? words.list(freeTimesOn(day, context)) : '';
  return [
    words.list([
      words.day(day.date),
      day.day_off ? words.dayOff : '',
      lines.length === 0 ? words.nothingOn : '',
    ]),
    ...lines.slice(0, MAX_LINES_PER_DAY),
    lines.length > MAX_LINES_PER_DAY ? words.more(lines.length - MAX_LINES_PER_DAY) : '',
    free && words.free(free),
  ]
    .filter(Boolean)
    .join('\n- ');
}

export const getAgenda = defineTool({
  name: 'get_agenda',
  ...ACTIONS.get_agenda,
  effect: 'read',
  async run({ from, to = from }, context) {
    const { saved, draft, now, calls, caller } = context;
    const words = wordingFor(context);
    const isInFull = datesBetween(from, to, MAX_DAYS).length <= MAX_DAYS_IN_FULL;
    const { todos } = await calls.send(ReadTodos, {}, caller);
    const { days } = agenda(draft.schedule, from, to, now, todos);
    const told = days.map((day) => sayDay(day, isInFull, context)).filter(Boolean);
    const has_unsaved_changes = draft.schedule !== saved && draft.commands.length > 0;
    const say = [
      ...(told.length > 0 ? told : [words.list([words.days(from, to), words.nothingOn])]),
      ...(has_unsaved_changes ? [words.unsavedShown] : []),
    ].join('\n\n');
    // In the order of `say`'s lines, so that no name is spent twice.
    const ids = days.flatMap((day) => {
      const refs = linesOf(day, words)
        .slice(0, MAX_LINES_PER_DAY)
        .map(({ ref }) => ref);
      return refs.length > 0 ? [`${day.date}: ${refs.join(', ')}`] : [];
    });
    return { result: { has_unsaved_changes, say, ids_in_order: ids } };
  },
});
