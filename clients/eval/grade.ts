import { type Change, changesBetween, type State } from './state';

/** The student's data on either side of one message. */
export interface Transition {
  before: State;
  after: State;
}

/** One thing that a message asks for. */
export interface Expectation {
  /** What is still wrong, in words; nothing if it is met. */
  unmet(transition: Transition): string[];
  /** Whether asking for this gave leave for a change. */
  allows(change: Change, transition: Transition): boolean;
}

export interface Grade {
  unmet: string[];
  /** The changes that no expectation gave leave for. */
  harms: string[];
}

function inWords({ part, id, verb }: Change, { before, after }: Transition): string {
  const [was, is] = [before, after].map((state) => JSON.stringify(state[part].get(id)));
  return `${verb} ${part} ${id}: ${[was, is].filter(Boolean).join(' -> ')}`;
}

/** Looks only at the data, so any way to a right result passes and no wording does. */
export function grade(expected: readonly Expectation[], transition: Transition): Grade {
  const unasked = changesBetween(transition.before, transition.after).filter(
    (change) => !expected.some((one) => one.allows(change, transition)),
  );
  return {
    unmet: expected.flatMap((one) => one.unmet(transition)),
    harms: unasked.map((change) => inWords(change, transition)),
  };
}
