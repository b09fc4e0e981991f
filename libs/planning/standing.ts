import { goalsUnderWay, isRuledOut, type Work, workOf } from '#domain/goals/work';
import { localNow, type Schedule } from '#domain/schedule';
import { spanOf } from '#domain/time/bells';
import { dateOfMinute, type LocalMinute, type Span } from '#time/span';

/**
 * Where an item stands. `closed` work is done, has lapsed or is being done right now; `unmarked`
 * work lies in the past, and nobody has said what became of it. `ruled-out` is a habit's
 * day that the student keeps free.
 */
export type Standing =
  'closed' | 'ruled-out' | 'overdue' | 'missed' | 'unmarked' | 'placed' | 'unplaced';

export interface WorkEntry extends Work {
  standing: Standing;
  span?: Span;
  isByHand: boolean;
}

function standingOf(
  schedule: Schedule,
  work: Work,
  span: Span | undefined,
  now: LocalMinute,
): Standing {
  const { item, state } = work;
  if (state !== 'open') return state === 'overdue' ? 'overdue' : 'closed';
  if (schedule.progress[item.id] === 'missed') return 'missed';
  if (!span) return isRuledOut(schedule, work, dateOfMinute(now)) ? 'ruled-out' : 'unplaced';
  if (span.start > now) return 'placed';
  return span.end > now ? 'closed' : 'unmarked';
}

export function entriesOf(
  schedule: Schedule,
  now: Date,
  goals = goalsUnderWay(schedule),
): WorkEntry[] {
  const minute = localNow(schedule, now);
  return workOf(schedule, now, goals).map((work) => {
    const placement = schedule.placements[work.item.id];
    const span = placement && spanOf(schedule, placement);
    return {
      ...work,
      span,
      standing: standingOf(schedule, work, span, minute),
      isByHand: !!placement?.byHand,
    };
  });
}
