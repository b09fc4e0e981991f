import type { ScheduleEvent } from '#contracts/schedule/events';
import { inTurn } from '../evolve';
import type { Schedule } from '../schedule';
import { differences, PART_NAMES, type PartName, partOf } from './parts';

type Phase = (present: Schedule, target: Schedule) => ScheduleEvent[];

const removing =
  (name: PartName): Phase =>
  (present, target) =>
    differences(name, present, target)
      .filter(({ to }) => to === undefined)
      .map(({ id, from }) => partOf(name).remove(from, id));

const putting =
  (name: PartName): Phase =>
  (present, target) =>
    differences(name, present, target)
      .filter(({ to }) => to !== undefined)
      .map(({ id, from, to }) => partOf(name).put(to, from, id));

const selectingTerm: Phase = (present, { currentTermId: termId }) =>
  present.currentTermId === termId ? [] : [{ type: 'TermSelected', termId }];

const CONTENTS = PART_NAMES.filter((name) => name !== 'terms');

/** In this order, no event leaves a reference to something that is not there. */
const PHASES = [
  ...CONTENTS.toReversed().map(removing),
  ...PART_NAMES.map(putting),
  selectingTerm,
  removing('terms'),
];

/** The ordinary events that turn one schedule into another. */
export function transition(present: Schedule, target: Schedule): ScheduleEvent[] {
  return inTurn(
    present,
    PHASES.map((phase) => (schedule) => phase(schedule, target)),
  );
}

const FIRST_TERM_ID = 1;

/**
 * Makes room for an imported schedule in one that holds only what signing up sets: the settings,
 * and the first term, which the import opens anew. Gives nothing if it holds more.
 */
export function clearSignUp(schedule: Schedule): ScheduleEvent[] | undefined {
  const { [FIRST_TERM_ID]: first, ...terms } = schedule.terms;
  const rest = { ...schedule, terms, settings: {} };
  if (PART_NAMES.some((name) => Object.keys(rest[name]).length > 0)) return undefined;
  return transition(schedule, { ...schedule, settings: {} });
}
