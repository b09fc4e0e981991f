import { z } from 'zod';
import { eventCommands } from './calendar-event';
import { courseCommands } from './course';
import { goalCommands } from './goal-commands';
import { placementCommands } from './placement';
import { planningCommands } from './planning';
import { termCommands } from './term';

/** Everything that can be asked of a schedule, whoever asks: a route, a tool or a draft. */
export const scheduleCommand = z.discriminatedUnion('type', [
  ...termCommands,
  ...courseCommands,
  ...eventCommands,
  ...goalCommands,
  ...placementCommands,
  ...planningCommands,
]);
export type ScheduleCommand = z.infer<typeof scheduleCommand>;

export type CommandOf<Type extends ScheduleCommand['type']> = Extract<
  ScheduleCommand,
  { type: Type }
>;
