import stringWidth from 'string-width';
import type { DataOf } from '#client/routes';
import { range } from '#collections';
import { plain } from './terminal';

type Agenda = DataOf<'get', '/schedule/agenda'>;
type Day = Agenda['days'][number];

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const SECTIONS_PER_ROW = 2;
const TIME_WIDTH = 'HH:mm'.length;
const CELL_WIDTHS = { min: 9, max: 24 };

/** Exactly `width` columns, where a Chinese character takes two. */
function fit(text: string, width: number): string {
  const oneLine = plain(text).replace(/\s+/g, ' ');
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

function namesIn({ lessons, items, events }: Day, first: number): string[] {
  const marked = [
    ...lessons,
    ...events.map((event) => ({ ...event, name: `! ${event.name}` })),
    ...items.map((item) => ({ ...item, name: `* ${item.name}` })),
  ];
  return marked
    .filter(
      ({ start_section, end_section }) =>
        start_section < first + SECTIONS_PER_ROW && end_section >= first,
    )
    .map(({ name }) => name);
}

/** Seven days as a table. `*` marks a study item and `!` a calendar event. */
export function weekGrid({ days, terms, current_term_id }: Agenda, columns = 120): string {
  const sections =
    terms.find(({ id }) => id === (days[0]?.term_id ?? current_term_id))?.sections ?? [];
  const spare = Math.floor((columns - TIME_WIDTH - 1) / days.length) - 1;
  const width = Math.min(Math.max(spare, CELL_WIDTHS.min), CELL_WIDTHS.max);
  const line = (label: string, cells: string[]): string =>
    `${[fit(label, TIME_WIDTH), ...cells.map((cell) => fit(cell, width))].join('|')}|`;
  const rule = `${['-'.repeat(TIME_WIDTH), ...days.map(() => '-'.repeat(width))].join('+')}+`;

  const rows = sections.flatMap(({ start }, index) => {
    if (index % SECTIONS_PER_ROW !== 0) return [];
    const cells = days.map((day) => namesIn(day, index + 1));
    const height = Math.max(1, ...cells.map((names) => names.length));
    return range(0, height - 1).map((row) =>
      line(
        row === 0 ? start : '',
        cells.map((names) => names[row] ?? ''),
      ),
    );
  });
  const headings = days.map(
    ({ date, day_of_week }) => `${WEEKDAYS[day_of_week - 1] ?? ''} ${date.slice('YYYY-'.length)}`,
  );
  return [line(`Wk ${days[0]?.week ?? '-'}`, headings), rule, ...rows, rule].join('\n');
}
