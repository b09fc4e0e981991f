import { Refusal } from '#contracts/refusal';
import type { Term } from '#contracts/schedule/term';
import type { Block, WeekView } from '#contracts/schedule/week-view';
import type { LocalDate } from '#contracts/values';
import { range } from '#collections';
import { occupantsOn, type SectionOccupant as Occupant } from '../placements/occupancy';
import { currentTerm, type Schedule } from '../schedule';
import { dayOfWeekOf, localDateAt } from '#time/dates';
import { clockTimesOf, dateOf, lengthOf, overlaps, type Sections, weekOf } from '../time/grid';

const FREE_TIME_NAME = '无课';
/** SmartFlow's clients page up to this week, however short the term is. */
const LEAST_LAST_WEEK = 25;
const NO_GUEST = { id: 0, name: '', type: '' };

/** Clients ask for the same week again and again, and a state never changes. */
const lastShown = new WeakMap<Schedule, WeekView>();

interface Tile extends Sections {
  shown?: Occupant;
}

/** Cuts a day into runs of sections that each show one occupant, or none. */
function tile(sectionCount: number, occupants: Occupant[]): Tile[] {
  const tiles: Tile[] = [];
  for (const section of range(1, sectionCount)) {
    const cell = { startSection: section, endSection: section };
    const here = occupants.filter((occupant) => overlaps(occupant, cell));
    const shown = here.find(({ kind }) => kind === 'lesson') ?? here[0];
    const previous = tiles.at(-1);
    // Free time is shown in the timetable's blocks of two sections.
    const continues = previous?.shown === shown && (shown !== undefined || section % 2 === 0);
    if (previous && continues) previous.endSection = section;
    else tiles.push({ startSection: section, endSection: section, shown });
  }
  return tiles;
}

function timesOf(term: Term, sections: Sections): Pick<Block, 'start_time' | 'end_time'> {
  const { start, end } = clockTimesOf(term, sections);
  return { start_time: start, end_time: end };
}

export function dayBlocks(schedule: Schedule, term: Term, date: LocalDate): Block[] {
  const occupants = occupantsOn(schedule, date).filter(({ kind }) => kind !== 'event');

  return tile(term.sections.length, occupants).map(({ shown, ...sections }, index) => {
    const hidden = occupants.filter((other) => other !== shown && overlaps(other, sections));
    const guests = hidden.flatMap(({ itemId, name }) =>
      itemId ? [{ id: itemId, name, type: 'task' }] : [],
    );
    const clashes = hidden
      .filter(({ kind }) => kind === 'lesson')
      .map((other) => ({
        id: other.eventId,
        name: other.name,
        location: other.location,
        ...timesOf(term, other),
      }));

    return {
      id: shown?.eventId ?? 0,
      order: index + 1,
      day_of_week: dayOfWeekOf(date),
      name: shown?.name ?? FREE_TIME_NAME,
      ...timesOf(term, sections),
      location: shown?.location ?? '',
      type: blockTypeOf(shown),
      span: lengthOf(sections),
      status: '',
      embedded_task_info: guests[0] ?? NO_GUEST,
      ...(guests.length > 0 && { embedded_tasks: guests }),
      ...(clashes.length > 0 && { clashes }),
    };
  });
}

function blockTypeOf(occupant: Occupant | undefined): Block['type'] {
  if (!occupant) return 'empty';
  return occupant.kind === 'lesson' ? 'course' : 'task';
}

/** Week 0 is the one that holds `now`, or the term's nearest. */
export function weekView(schedule: Schedule, requestedWeek: number, now: Date): WeekView {
  const term = currentTerm(schedule);
  const lastWeek = Math.max(term.weeks, LEAST_LAST_WEEK);
  if (requestedWeek < 0 || requestedWeek > lastWeek) {
    throw new Refusal('invalid-week', `week runs from 0 (this week) to ${lastWeek}.`);
  }
  const presentWeek = (): number => weekOf(term, localDateAt(now, term.timeZone));
  const week = requestedWeek || Math.min(Math.max(presentWeek(), 1), term.weeks);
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
