import type { Term } from '#contracts/schedule/term';
import type { CurrentBlock } from '#contracts/schedule/week-view';
import { lessonsAndItemsOn } from '../placements/occupancy';
import type { Schedule } from '../schedule';
import { addDays, instantAt, localDateAt, timestamp } from '#time/dates';
import { clockTimesOf, lastDateOf } from '../time/grid';

function firstUnfinishedIn(schedule: Schedule, term: Term, now: Date): CurrentBlock | undefined {
  const today = localDateAt(now, term.timeZone);
  const firstDate = today > term.startDate ? today : term.startDate;

  for (let date = firstDate; date <= lastDateOf(term); date = addDays(date, 1)) {
    // A host comes before its guests, so study during a lesson shows as that lesson.
    for (const occupant of lessonsAndItemsOn(schedule, date)) {
      const times = occupant.times ?? clockTimesOf(term, occupant);
      const start = instantAt(date, times.start, term.timeZone);
      const end = instantAt(date, times.end, term.timeZone);
      if (end <= now) continue;
      return {
        id: occupant.eventId,
        name: occupant.name,
        location: occupant.location,
        type: occupant.kind === 'lesson' ? 'course' : 'task',
        time_status: start <= now ? 'ongoing' : 'upcoming',
        start_time: timestamp(start, term.timeZone),
        end_time: timestamp(end, term.timeZone),
      };
    }
  }
  return undefined;
}

/** The lesson or study block that is running, or else the next. */
export function currentBlock(schedule: Schedule, now: Date): CurrentBlock | null {
  const terms = Object.values(schedule.terms).sort((a, b) =>
    a.startDate.localeCompare(b.startDate),
  );
  for (const term of terms) {
    const block = firstUnfinishedIn(schedule, term, now);
    if (block) return block;
  }
  return null;
}
