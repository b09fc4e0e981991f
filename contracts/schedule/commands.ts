import { z } from 'zod';
import { placementCommands } from './placement';
import { planningCommands } from './planning';

/** Everything that can be asked of a schedule, whoever asks: a route, a tool or a draft. */
export const scheduleCommand = z.discriminatedUnion('type', [
  ...placementCommands,
  ...planningCommands,
]);
export type ScheduleCommand = z.infer<typeof scheduleCommand>;

export type CommandOf<Type extends ScheduleCommand['type']> = Extract<
  ScheduleCommand,
  { type: Type }
>;
