import { range } from '#collections';
import { Refusal } from '#contracts/refusal';
import type { AgendaDay, AgendaEntry } from '#contracts/schedule/agenda';
import type { Term } from '#contracts/schedule/term';
import type { Block, DayView, WeekView } from '#contracts/schedule/week-view';
import type { LocalDate } from '#contracts/values';
import { dayOfWeekOf } from '#time/dates';
import { sectionCountOf, type Sections } from '#time/slots';
import { overlaps, type Span, spanOn } from '#time/span';
import { dateOf, weekOf } from '#time/weeks';
import { currentTerm, type Schedule, termNearest, todayOf } from '../schedule';
import { bellsOfTerm, timesOfSections } from '../time/bells';
import { lessonsAndItemsOn } from './agenda';

// SmartFlow's shape of the agenda: lessons and items as blocks that tile a day's sections.

const FREE_TIME_NAME = '无课';
/** SmartFlow's clients page up to this week, however short the term is. */
const LEAST_LAST_WEEK = 25;
const NO_GUEST = { id: 0, name: '', type: '' };

/** Clients ask for the same week again and again, and a state never changes. */
const lastShown = new WeakMap<Schedule, WeekView>();

type Day = Pick<AgendaDay, 'lessons' | 'items'>;
type Entry = Day['lessons' | 'items'][number];

interface Tile extends Sections {
  shown?: Entry;
}

const holds = (entry: Entry, { startSection, endSection }: Sections): boolean =>
  entry.start_section <= endSection && startSection <= entry.end_section;

const spanOfEntry = (date: LocalDate, { start_time, end_time }: AgendaEntry): Span =>
  spanOn(date, { start: start_time, end: end_time });

/** Cuts a day into runs of sections that each show the first entry there, or none. */
function tile(sectionCount: number, entries: Entry[]): Tile[] {
  const tiles: Tile[] = [];
  for (const section of range(1, sectionCount)) {
    const cell = { startSection: section, endSection: section };
    const shown = entries.find((entry) => holds(entry, cell));
    const previous = tiles.at(-1);
    // Free time is shown in the timetable's blocks of two sections.
    const continues = previous?.shown === shown && (shown !== undefined || section % 2 === 0);
    if (previous && continues) previous.endSection = section;
    else tiles.push({ ...cell, shown });
  }
  return tiles;
}

/** What lies under a block, by the clock: the items that it hosts, and the lessons that clash. */
function hiddenBy({ shown, ...sections }: Tile, day: Day, date: LocalDate): Day {
  const isUnder = (entry: Entry): boolean =>
    shown !== undefined &&
    entry !== shown &&
    holds(entry, sections) &&
    overlaps(spanOfEntry(date, entry), spanOfEntry(date, shown));
  return { lessons: day.lessons.filter(isUnder), items: day.items.filter(isUnder) };
}

function blockOf(
  { shown, ...sections }: Tile,
  hidden: Day,
  term: Term,
  date: LocalDate,
): Omit<Block, 'order'> {
  const guests = hidden.items.map(({ task_item_id: id, name }) => ({ id, name, type: 'task' }));
  const clashes = hidden.lessons.map(({ event_id: id, name, location, start_time, end_time }) => ({
    id,
    name,
    location,
    start_time,
    end_time,
  }));
  const { start, end } = timesOfSections(bellsOfTerm(term, date), sections);
  const isLesson = shown !== undefined && 'course_id' in shown;
  return {
    id: shown?.event_id ?? 0,
    day_of_week: dayOfWeekOf(date),
    name: shown?.name ?? FREE_TIME_NAME,
    start_time: shown?.by_clock ? shown.start_time : start,
    end_time: shown?.by_clock ? shown.end_time : end,
    location: isLesson ? shown.location : '',
    type: isLesson ? 'course' : shown ? 'task' : 'empty',
    span: sectionCountOf(sections),
    status: '',
    embedded_task_info: guests[0] ?? NO_GUEST,
    ...(guests.length > 0 && { embedded_tasks: guests }),
    ...(clashes.length > 0 && { clashes }),
  };
}

/** An entry whose sections others have taken, though not its time, is a block of no sections. */
export function dayBlocks(schedule: Schedule, term: Term, date: LocalDate): Block[] {
  const day = lessonsAndItemsOn(schedule, date);
  const entries = [...day.lessons, ...day.items];
  const tiles = tile(bellsOfTerm(term, date).length, entries).map((one) => ({
    one,
    hidden: hiddenBy(one, day, date),
  }));
  const told = new Set(
    tiles.flatMap(({ one, hidden }) => [one.shown, ...hidden.lessons, ...hidden.items]),
  );
  const crowdedOut = entries
    .filter((entry) => !told.has(entry))
    .map((shown) => {
      const sections = { startSection: shown.start_section, endSection: shown.end_section };
      return {
        ...blockOf({ ...sections, shown }, { lessons: [], items: [] }, term, date),
        span: 0,
      };
    });

  const blocks = tiles.map(({ one, hidden }) => blockOf(one, hidden, term, date));
  for (const block of crowdedOut) {
    blocks.splice(
      blocks.findLastIndex(({ start_time }) => start_time <= block.start_time) + 1,
      0,
      block,
    );
  }
  return blocks.map((block, index) => ({ ...block, order: index + 1 }));
}

/** Week 0 is the one that holds `now`, or the term's nearest. */
export function viewOfWeek(schedule: Schedule, requestedWeek: number, now: Date): WeekView {
  const term = currentTerm(schedule);
  const lastWeek = Math.max(term.weeks, LEAST_LAST_WEEK);
  if (requestedWeek < 0 || requestedWeek > lastWeek) {
    throw new Refusal('invalid-week', `week runs from 0 (this week) to ${lastWeek}.`);
  }
  const week =
    requestedWeek || Math.min(Math.max(weekOf(term, todayOf(schedule, now)), 1), term.weeks);
  if (week > term.weeks) return { week, events: [] };

  const last = lastShown.get(schedule);
  const view = last?.week === week ? last : layOut(schedule, term, week);
  lastShown.set(schedule, view);
  return view;
}

function layOut(schedule: Schedule, term: Term, week: number): WeekView {
  const blocks = range(1, 7).flatMap((day) => dayBlocks(schedule, term, dateOf(term, week, day)));
  return { week, events: blocks.some(({ type }) => type !== 'empty') ? blocks : [] };
}

const FREE_TIME = { span: 0, location: '休息时间' };

function todayBlock({ day_of_week, status, ...block }: Block): DayView['events'][number] {
  return block.type === 'empty' ? { ...block, ...FREE_TIME } : block;
}

/** One day in a list, as SmartFlow has it; the list is empty when nothing is on. */
export function viewOfToday(schedule: Schedule, now: Date): DayView[] {
  const date = todayOf(schedule, now);
  const term = termNearest(schedule, date);
  const blocks = dayBlocks(schedule, term, date);
  if (blocks.every(({ type }) => type === 'empty')) return [];
  return [
    { day_of_week: dayOfWeekOf(date), week: weekOf(term, date), events: blocks.map(todayBlock) },
  ];
}
