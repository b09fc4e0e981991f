import { z } from 'zod';
import { scheduleCall } from '../call';
import { noOutput } from '../values';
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

const MAX_COMMANDS_PER_CALL = 500;

/** Carries out commands as one step, all or none. */
export const CarryOut = scheduleCall('CarryOut', {
  input: z.strictObject({ commands: z.array(scheduleCommand).max(MAX_COMMANDS_PER_CALL) }),
  output: noOutput,
});

export type CommandOf<Type extends ScheduleCommand['type']> = Extract<
  ScheduleCommand,
  { type: Type }
>;
