import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Schedule } from '../schedule';
import { PART_NAMES } from './parts';
import { transition } from './transition';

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
