import type { z } from 'zod';
import type { Envelope } from '#contracts/envelope';
import { Refusal } from '#contracts/refusal';

export const unknownPart = (name: string): Refusal =>
  new Refusal('unreadable-file', `The export holds "${name}", which this Termwise does not know.`);

/** How a kind of stream goes into an export, and from there into another account. */
export interface Portability<State, Event> {
  /** The form of its keys; without it, each user has one stream, keyed by their id. */
  key?: z.ZodType<string>;
  /** Whether imported events go to their topic. Not if they would set work going again. */
  republish?: true;
  /** Events that undo what signing up has set. Nothing, if the user would lose more than that. */
  clear?: (state: State) => Event[] | undefined;
  /** Makes the function that does to one exported stream what a migration has done to stored ones. */
  migrating?: () => (envelope: Envelope) => Envelope;
  /** Rewrites an event that holds a user id, or a position, which moves up by `offset`. */
  reown?: (event: Event, to: { userId: number; offset: number }) => Event;
  /** Events that end whatever was under way when the export was taken. */
  settle?: (state: State) => Event[];
  /** Why an imported state cannot stand. An export is a file that anyone can edit. */
  faultsOf?: (state: State, userId: number) => string[] | Promise<string[]>;
}
