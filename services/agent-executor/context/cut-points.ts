import type { Transcript } from '../conversations/transcript';
import { type Limits, STEP_LIMITS } from './limits';
import type { PromptSize, SizedStep } from './prompt-layout';

/** Every step through this one is to leave the view, which saves this many tokens. */
export interface Cut {
  through: number;
  freed: number;
}

/** The cut after each step in view, oldest first. The current request stays whatever is cut. */
function cutsOf(steps: SizedStep[], { request }: Transcript): (Cut & { endsTurn: boolean })[] {
  let freed = 0;
  return steps.map(({ id, tokens }, index) => {
    if (id !== request?.id) freed += tokens;
    return { through: id, freed, endsTurn: steps[index + 1]?.isRequest ?? false };
  });
}

/** The fewest whole turns that leave no more than `kept`, or else all that precede the loop. */
export function historyCut({ steps }: PromptSize, transcript: Transcript, limits: Limits): Cut {
  const all = steps.reduce((total, { tokens }) => total + tokens, 0);
  const cuts = cutsOf(steps, transcript).filter(({ through }) => through < transcript.loopStart);
  const enough = cuts.find(
    ({ freed, endsTurn }, index) =>
      endsTurn && all - freed <= limits.kept && steps.length - index <= STEP_LIMITS.kept,
  );
  return enough ?? cuts.at(-1) ?? { through: transcript.removedThrough, freed: 0 };
}

/** History goes first. The cut reaches into the loop only if the prompt would still be above `goal`. */
export function cutToward(
  goal: number,
  size: PromptSize,
  transcript: Transcript,
  limits: Limits,
): Cut {
  const history = historyCut(size, transcript, limits);
  if (size.used - history.freed <= goal) return history;

  const cuts = cutsOf(size.steps, transcript).filter(({ freed }) => freed > history.freed);
  const all = cuts.at(-1);
  if (!all) return history;
  // The model has not read the newest round's results yet, so it goes only if nothing else helps.
  const older = cuts.filter(({ freed }) => freed < all.freed);
  const cut =
    older.find(({ freed }) => all.freed - freed <= limits.kept) ?? older.at(-1) ?? history;
  return size.used - cut.freed <= limits.room ? cut : all;
}
