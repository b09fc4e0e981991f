import stringWidth from 'string-width';
import type { TermwiseClient } from '#client/client';
import type { DataOf } from '#client/routes';
import { groupBy, range } from '#collections';
import { addDays, firstWeekStartOf } from '#time/dates';
import { printable } from './terminal';

type Agenda = DataOf<'get', '/schedule/agenda'>;
type Day = Agenda['days'][number];

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const ALL_DAY = '';
const TIME_WIDTH = 'HH:mm'.length;
const CELL_WIDTHS = { min: 9, max: 24 };

/** Exactly `width` columns, where a Chinese character takes two. */
function fit(text: string, width: number): string {
  const oneLine = printable(text).replace(/\s+/g, ' ');
  let shown = oneLine;
  if (stringWidth(oneLine) > width) {
    const parts = [...new Intl.Segmenter().segment(oneLine)]
      .map(({ segment }) => segment)
      .slice(0, width);
    while (stringWidth(parts.join('')) >= width) parts.pop();
    shown = `${parts.join('')}~`;
  }
  return shown + ' '.repeat(width - stringWidth(shown));
}

/** Each entry of a day behind its start. What has no start on that day has `ALL_DAY` for its hour. */
function entriesOf({
  lessons,
  items,
  events,
  continuing,
  deadlines,
}: Day): { hour: string; text: string }[] {
  const timed = (time: string, text: string): { hour: string; text: string } => ({
    hour: `${time.slice(0, 2)}:00`,
    text: `${time.slice(2)} ${text}`,
  });
  return [
    ...lessons.map(({ start_time, name }) => timed(start_time, name)),
    ...items.map(({ start_time, name }) => timed(start_time, `* ${name}`)),
    ...events
      .filter(({ all_day }) => !all_day)
      .map(({ start_time, name }) => timed(start_time, `! ${name}`)),
    ...deadlines.map(({ due_at, name }) => timed(due_at.slice(11, 16), `> ${name}`)),
    ...[...continuing, ...events.filter(({ all_day }) => all_day)].map(({ name }) => ({
      hour: ALL_DAY,
      text: `! ${name}`,
    })),
  ].sort((a, b) => a.text.localeCompare(b.text));
}

/** Seven days as a table, by the hour. `*` marks an item, `!` an event and `>` a deadline. */
export function weekGrid({ days }: Agenda, columns = 120): string {
  const spare = Math.floor((columns - TIME_WIDTH - 1) / days.length) - 1;
  const width = Math.min(Math.max(spare, CELL_WIDTHS.min), CELL_WIDTHS.max);
  const line = (label: string, cells: string[]): string =>
    `${[fit(label, TIME_WIDTH), ...cells.map((cell) => fit(cell, width))].join('|')}|`;
  const rule = `${['-'.repeat(TIME_WIDTH), ...days.map(() => '-'.repeat(width))].join('+')}+`;

  const byHour = days.map((day) => groupBy(entriesOf(day), ({ hour }) => hour));
  const hours = [...new Set(byHour.flatMap((day) => [...day.keys()]))].sort();
  const rows = hours.flatMap((hour) => {
    const cells = byHour.map((day) => day.get(hour) ?? []);
    return range(0, Math.max(...cells.map(({ length }) => length)) - 1).map((row) =>
      line(
        row === 0 ? hour : '',
        cells.map((entries) => entries[row]?.text ?? ''),
      ),
    );
  });
  const headings = days.map(
    ({ date, day_of_week }) => `${WEEKDAYS[day_of_week - 1] ?? ''} ${date.slice('YYYY-'.length)}`,
  );
  return [line(`Wk ${days[0]?.week ?? '-'}`, headings), rule, ...rows, rule].join('\n');
}

/** Week 0 is the current one. */
export async function agendaOfWeek(
  client: TermwiseClient,
  requested: number,
): Promise<DataOf<'get', '/schedule/agenda'>> {
  const [{ start_date }, { week }] = await Promise.all([
    client.get('/term'),
    client.get('/schedule/week', { week: requested }),
  ]);
  const first = addDays(firstWeekStartOf(start_date), (week - 1) * 7);
  return client.get('/schedule/agenda', { from: first, to: addDays(first, 6) });
}
