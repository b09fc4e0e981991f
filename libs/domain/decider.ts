import type { AnyEvent } from '#contracts/event-catalog';

/** What a command makes happen, and what its sender is told. A decider refuses by throwing. */
export interface Decision<Event, Result = undefined> {
  events: Event[];
  result: Result;
}

export function happen<Event>(events: Event[]): Decision<Event> {
  return { events, result: undefined };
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
