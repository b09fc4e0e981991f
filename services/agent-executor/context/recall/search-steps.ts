import { speakerOf, type Step, textOf } from '../../conversations/step';
import { isMatch, normalised, scorerOver, type Term, termsIn, termsOf } from '../../search/terms';

export const RECALL = 'recall';
export const HIT_LENGTH = 240;
/** A long step holds many terms far apart, so more steps are read closely than are shown. */
const STEPS_READ_CLOSELY = 40;
const PHRASE_WEIGHT = 3;

export interface Hit {
  step: number;
  speaker: string;
  offset: number;
  text: string;
}

export interface Searched {
  steps: AsyncIterable<Step>;
  stepAt: (id: number) => Promise<Step | undefined>;
}

function phraseTerm(query: string): Term {
  const literal = normalised(query)
    .trim()
    .replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return { pattern: new RegExp(literal), weight: PHRASE_WEIGHT };
}

/** An earlier search holds the query and copies of its hits. */
const isSearch = (step: Step): boolean =>
  step.kind === 'round' && step.calls.length > 0 && step.calls.every(({ name }) => name === RECALL);

/** Windows overlap by half, so whatever one cuts through lies whole in the next. */
function bestWindow(step: Step, scoreOf: (text: string) => number): Hit & { score: number } {
  const whole = textOf(step);
  let best = { offset: 0, score: -1 };
  for (
    let offset = 0;
    offset === 0 || offset < whole.length - HIT_LENGTH / 2;
    offset += HIT_LENGTH / 2
  ) {
    const score = scoreOf(whole.slice(offset, offset + HIT_LENGTH));
    const isOverlappingTie = score === best.score && offset === best.offset + HIT_LENGTH / 2;
    if (score > best.score) best = { offset, score };
    // What two windows share is in the middle of the one between them, with its context.
    else if (isOverlappingTie) best.offset += HIT_LENGTH / 4;
  }
  const text = whole.slice(best.offset, best.offset + HIT_LENGTH).toWellFormed();
  return { step: step.id, speaker: speakerOf(step), ...best, text };
}

/** The passages that best match a query, best first. Of equals, the newer comes first. */
export async function searchSteps(query: string, { steps, stepAt }: Searched): Promise<Hit[]> {
  const terms = [phraseTerm(query), ...termsOf(query)];
  const matches: { id: number; found: Term[] }[] = [];
  for await (const step of steps) {
    if (!isSearch(step)) matches.push({ id: step.id, found: termsIn(textOf(step), terms) });
  }

  const score = scorerOver(matches.map(({ found }) => found));
  const likeliest = matches
    .filter(({ found }) => isMatch(found))
    .map((match) => ({ ...match, score: score(match.found) }))
    .sort((a, b) => b.score - a.score || b.id - a.id)
    .slice(0, STEPS_READ_CLOSELY);

  const hits: (Hit & { score: number })[] = [];
  for (const { id, found } of likeliest) {
    const step = await stepAt(id);
    if (step) hits.push(bestWindow(step, (text) => score(termsIn(text, found))));
  }
  return hits
    .sort((a, b) => b.score - a.score || b.step - a.step)
    .map(({ score: _, ...hit }) => hit);
}
