import { z } from 'zod';
import { ACTIONS } from '../actions';

/** New work, events or to-dos, as the card in the chat shows them and sends them back. */
export const entry = z.discriminatedUnion('name', [
  z.object({ name: z.literal('set_work'), input: ACTIONS.set_work.input }),
  z.object({ name: z.literal('set_events'), input: ACTIONS.set_events.input }),
]);
export type Entry = z.infer<typeof entry>;

export const understood = z.object({
  entry,
  is_added: z.boolean().describe('If not, it is a guess that waits to be completed.'),
});
export type Understood = z.infer<typeof understood>;
