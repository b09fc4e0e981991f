import type { Setting } from '../setting';
import { Clause } from './clause';
import { read } from './productions';
import { isReason, type Said, type Statement } from './said';
import { timesOf } from './time-phrase';
import { hasKind, isKind, type Kind, kindsIn, type Token } from './words/token';

const MAX_CLAUSE_TOKENS = 30;
/** A sentence is cut at its commas where it can be, and elsewhere only where it must be. */
const COST = { cutAtWord: 1, commaInside: 2, cutUnmarked: 4, aside: 9 };

export const SEPARATORS: Kind[] = ['comma', 'stop', 'pause', 'and', 'but'];
const ENDS_A_CLAUSE = kindsIn(`study put plan clear free relax busy bad ok move alter still
  otherWeek finish activity feeling question thanks hello`);
const BEGINS_A_CLAUSE = kindsIn('not none because thanks save daily');
/** A clause with any of these may be a wish that we cannot read, or may undo one that we can. */
const CONSEQUENTIAL = kindsIn(`put putAt plan move moveTo clear only except excepted atMost atLeast
  over gap finish rest daily sameWeek otherWeek inARow anyOrder rule lift save undo cancel mayI
  standing soft ok question what why suppose vague correction comma but`);

const asksNothing = (said: Said): boolean =>
  isReason(said) || ['nothing', 'help'].includes(said.kind);
const isIdle = (said: Said): boolean => asksNothing(said) && !said.times;

/**
 * Reads a clause that fits no production as the reason for a wish beside it: 周三我要去办签证.
 * It never asks for anything. If it names a time, that wish must be about the same time.
 */
function readAside(
  span: Token[],
  isOpening: boolean,
  setting: Setting,
): Omit<Statement, 'clause' | 'scope'> | undefined {
  const has = (...kinds: Kind[]): boolean => hasKind(span, ...kinds);
  const isTimed = span.some(({ atom }) => atom);
  // 把 opens the object of a verb that is still to come.
  if (has(...CONSEQUENTIAL) || span.some(({ text }) => text === '把')) return undefined;
  // 周末别动 and 周末别学太多 are wishes.
  if (has('not') && has('alter', 'imprecise') && !has('go', 'feeling')) return undefined;
  // 概率论比较费脑子 gives the next clause its subject; anywhere else a name is part of a wish.
  const isAboutGoal = isOpening && isKind(span[0], 'name') && !isTimed && !has('not');
  if (has('name') && !isAboutGoal) return undefined;

  if (isTimed) {
    // In "Sunday night is movie night" only what comes before the verb is a time.
    const subject = span.slice(0, span.findIndex(({ kind }) => kind === 'be') + 1);
    const kinds = (hasKind(subject, 'time') ? subject : span).map(({ kind }) => kind);
    const phrase = span.slice(kinds.indexOf('time'), kinds.lastIndexOf('time') + 1);
    const times = timesOf(phrase, false, setting);
    return times && { kind: 'unread', times, aside: 'reason' };
  }
  if (has('someone', 'still', 'please', 'reserve', 'imprecise', 'alter')) return undefined;
  if (has('study', 'tasks') && !has('feeling')) return undefined;
  // What follows a wish could take it back, so there it must be plainly a reason.
  const isOwn = has('me') && (isOpening || has('activity', 'busy', 'relax', 'exam', 'go', 'have'));
  if (isAboutGoal || isOwn || has('because', 'feeling')) return { kind: 'felt', aside: 'reason' };
  return isOpening ? { kind: 'felt', aside: 'chatter' } : undefined;
}

/** People leave commas out, but 不要 | 把周末空出来 must not be cut after its first word. */
function mayCutUnmarked(left: Statement, right: Statement): boolean {
  const last = left.clause.tokens.findLast(({ kind }) => kind !== 'tasks')?.kind ?? 'not';
  const first = right.clause.tokens[0]?.kind ?? 'be';
  if (last === 'not' || first === 'be' || ['nothing', 'plan'].includes(right.kind)) return false;
  if (right.kind === 'avoid' && !right.times) return isReason(left) && first !== 'move';
  // In 周末别排太满 the last words are no reason: they soften the wish.
  if (isReason(right) && !right.times) return first === 'because' || first === 'me';
  // In "the meeting tomorrow is off" the first words are the subject.
  if (left.clause.shape === 'activity ' && right.clause.has('be')) return false;
  if (left.kind === 'plan') return first === 'not';
  if (['nothing', 'why'].includes(left.kind) || (left.kind === 'avoid' && !left.times))
    return false;
  const isNewSubject = first === 'name' && last === 'time' && left.clause.shape.startsWith('name');
  return isNewSubject || ENDS_A_CLAUSE.includes(last) || BEGINS_A_CLAUSE.includes(first);
}

const endsAside = (first: Token, next?: Token): boolean =>
  !next ||
  (SEPARATORS.includes(next.kind) && next.text !== ':') ||
  (first.kind !== 'someone' && /^(别再?|不要|帮我|请|空出来)$/.test(next.text));

interface Cut {
  cost: number;
  statements: Statement[];
}

/** Cuts a message into clauses that each fit a production, in the cheapest way. */
export function statementsIn(tokens: Token[], setting: Setting): Statement[] | undefined {
  const cuts: Cut[] = [{ cost: 0, statements: [] }];
  for (const [start, first] of tokens.entries()) {
    const [soFar, before] = [cuts[start], tokens[start - 1]];
    // "Or" may join times, but between wishes it leaves a choice that is not ours.
    if (!soFar || /^(or|或者?)$/.test(first.text)) continue;
    const offer = (end: number, cost: number, ...found: Statement[]): void => {
      if (soFar.cost + cost < (cuts[end]?.cost ?? Infinity))
        cuts[end] = { cost: soFar.cost + cost, statements: [...soFar.statements, ...found] };
    };
    if (SEPARATORS.includes(first.kind)) {
      offer(start + 1, isKind(first, 'comma', 'stop') ? 0 : COST.cutAtWord);
      continue;
    }
    const left = isKind(before, ...SEPARATORS) ? undefined : soFar.statements.at(-1);
    const isOpening = soFar.statements.every(asksNothing);

    for (let end = start + 1; end <= Math.min(tokens.length, start + MAX_CLAUSE_TOKENS); end++) {
      const span = tokens.slice(start, end);
      if (isKind(span.at(-1), 'stop')) break;
      if (isKind(span.at(-1), ...SEPARATORS)) continue;
      const clause = new Clause(span, setting);
      const mayBeAside = !left && endsAside(first, tokens[end]);
      const said =
        clause.scope && (read(clause) ?? (mayBeAside && readAside(span, isOpening, setting)));
      if (!said) continue;
      const found: Statement = {
        clause,
        scope: clause.scope,
        isAdded: isKind(before, 'and'),
        ...said,
      };
      // "No weekends, but I have to" takes the wish back.
      const isRetraction = isKind(before, 'but') && isIdle(said) && (!isOpening || isReason(said));
      if (isRetraction || (left && !mayCutUnmarked(left, found))) continue;
      const commas = span.filter(({ kind }) => kind === 'comma').length * COST.commaInside;
      // The shorter an aside, the more of the message has been read.
      const unread = found.aside ? COST.aside + span.length : 0;
      offer(end, commas + unread + (left ? COST.cutUnmarked : 0), found);
    }
  }
  return cuts[tokens.length]?.statements;
}
