import type { AnyEvent } from '#contracts/event-catalog';
import { Refusal, type RefusalCode } from '#contracts/refusal';
import type { Cause } from '#contracts/words/causes';

/** What a command makes happen, and what its sender is told. A decider refuses by throwing. */
export interface Decision<Event, Result = undefined> {
  events: Event[];
  result: Result;
}

export function decisionOf<Event>(events: Event[]): Decision<Event> {
  return { events, result: undefined };
}

/** A refusal that names a field as the API spells it. */
export function fieldRefusal(
  field: string,
  why: string,
  cause: Cause = { code: 'malformed' },
  code: RefusalCode = 'invalid-input',
): Refusal {
  return new Refusal(code, `${field}: ${why}`).because({ ...cause, field });
}

/** One function per event type; a type without one does not compile. They never refuse. */
export type Evolvers<State, Event extends AnyEvent> = {
  [Type in Event['type']]: (state: State, event: Extract<Event, { type: Type }>) => State;
};

export type Evolve<State, Event> = (state: State, event: Event) => State;

export function evolveBy<State, Event extends AnyEvent>(
  evolvers: Evolvers<State, Event>,
): Evolve<State, Event> {
  return (state, event) => {
    const evolve = evolvers[event.type as Event['type']] as Evolve<State, Event>;
    return evolve(state, event);
  };
}
