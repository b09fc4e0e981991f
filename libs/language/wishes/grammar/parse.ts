import type { Kind, Token } from '../lexicon/token';
import type { Setting } from '../../setting';
import { readAside } from './aside';
import { type Clause, clauseOf } from './clause';
import { CLEARING } from './clearing';
import { COMMANDS, COURTESY, ENQUIRIES } from './commands';
import { LEAVING } from './leaving';
import { PACING } from './pacing';
import { PLACING } from './placing';
import { Match, type Reading } from './production';
import { SEPARATORS, withAntecedents, withCorrection } from './references';

export interface Statement {
  said: Reading;
  clause: Clause;
  /** It follows the clause before it with "and". */
  isAdded: boolean;
  /** The words of a clause that was not read, but taken as a reason. */
  aside?: Token[];
  /** An opening aside that is not plainly a reason. Only a plain request may follow it. */
  isChatter?: boolean;
}

interface Parse {
  cost: number;
  statements: Statement[];
  isAmbiguous: boolean;
}

const PRODUCTIONS = [
  ...ENQUIRIES,
  ...CLEARING,
  ...PLACING,
  ...PACING,
  ...LEAVING,
  ...COMMANDS,
  COURTESY,
];
const MAX_CLAUSE_TOKENS = 30;
/** A sentence is cut at its commas where it can be, and elsewhere only where it must be. */
const COST = { cutAtWord: 1, commaInside: 2, cutUnmarked: 4, aside: 9 };

const ENDS_A_CLAUSE: Kind[] = [
  'study',
  'put',
  'plan',
  'clear',
  'free',
  'relax',
  'busy',
  'bad',
  'ok',
  'move',
  'alter',
  'still',
  'otherWeek',
  'finish',
  'activity',
  'feeling',
  'question',
  'thanks',
  'hello',
];
const ASKS_NOTHING = ['nothing', 'help', 'reason'];
const BEGINS_A_CLAUSE: Kind[] = ['not', 'none', 'because', 'thanks', 'save', 'daily'];

function read(span: Token[], setting: Setting): Omit<Statement, 'isAdded'> | undefined {
  const clause = clauseOf(span, setting);
  if (!clause) return undefined;
  const match = new Match(clause, setting);
  for (const production of PRODUCTIONS) {
    const said = production.matches(clause) && production.read(match);
    if (said) return { said, clause };
  }
  return undefined;
}

/** People leave commas out, but 不要 | 把周末空出来 must not be cut after its first word. */
function mayCutUnmarked(left: Statement, span: Token[], right: Reading): boolean {
  const [last, first] = [left.clause.tokens.findLast(({ kind }) => kind !== 'tasks'), span[0]];
  if (!last || !first || last.kind === 'not' || right.kind === 'nothing' || right.kind === 'plan')
    return false;
  if (first.kind === 'be') return false;
  if (right.kind === 'avoid' && !right.times)
    return left.said.kind === 'reason' && first.kind !== 'move';
  // In 周末别排太满 the last words are no reason: they soften the wish.
  if (isIdle(right) && right.kind === 'reason') return ['because', 'me'].includes(first.kind);
  if (left.said.kind === 'plan') return first.kind === 'not';
  if (left.said.kind === 'nothing' || (left.said.kind === 'avoid' && !left.said.times))
    return false;
  const isNewSubject =
    first.kind === 'name' && last.kind === 'atom' && left.clause.shape[0] === 'scope';
  return isNewSubject || ENDS_A_CLAUSE.includes(last.kind) || BEGINS_A_CLAUSE.includes(first.kind);
}

const isIdle = (said: Reading): boolean => ASKS_NOTHING.includes(said.kind) && !('times' in said);

const endsAside = (first: Token, next?: Token): boolean =>
  !next ||
  (SEPARATORS.includes(next.kind) && next.text !== ':') ||
  (first.kind !== 'someone' && /^(别再?|不要|帮我|请|空出来)$/.test(next.text));

function costOf(span: Token[], { aside }: Pick<Statement, 'aside'>): number {
  const commas = span.filter(({ kind }) => kind === 'comma').length;
  // The shorter an aside, the more of the message has been read.
  return commas * COST.commaInside + (aside ? COST.aside + aside.length : 0);
}

function offer(parses: (Parse | undefined)[], end: number, parse: Parse): void {
  const known = parses[end];
  const meaningOf = ({ statements }: Parse): string =>
    JSON.stringify(statements.map(({ said, clause }) => [said, clause.scope]));
  if (!known || parse.cost < known.cost) parses[end] = parse;
  else if (parse.cost === known.cost && meaningOf(parse) !== meaningOf(known))
    known.isAmbiguous = true;
}

/** Cuts a message into clauses that each fit a production. `undefined` if no cut does, or if two do equally well. */
export function parse(lexed: Token[], setting: Setting): Statement[] | undefined {
  const tokens = withAntecedents(withCorrection(lexed.filter(({ kind }) => kind !== 'filler')));
  const parses: (Parse | undefined)[] = [{ cost: 0, statements: [], isAmbiguous: false }];

  for (const [start, first] of tokens.entries()) {
    const sofar = parses[start];
    if (!sofar) continue;
    // "Or" may join times, but between wishes it leaves a choice that is not ours.
    if (/^(or|或者?)$/.test(first.text)) continue;
    if (SEPARATORS.includes(first.kind)) {
      const isPunctuation = first.kind === 'comma' || first.kind === 'stop';
      offer(parses, start + 1, {
        ...sofar,
        cost: sofar.cost + (isPunctuation ? 0 : COST.cutAtWord),
      });
      continue;
    }
    const before = tokens[start - 1];
    const left = before && !SEPARATORS.includes(before.kind) ? sofar.statements.at(-1) : undefined;

    for (let end = start + 1; end <= Math.min(tokens.length, start + MAX_CLAUSE_TOKENS); end++) {
      const span = tokens.slice(start, end);
      const last = span.at(-1)?.kind ?? 'stop';
      if (last === 'stop') break;
      if (SEPARATORS.includes(last)) continue;
      const isOpening = sofar.statements.every(({ said }) => ASKS_NOTHING.includes(said.kind));
      const mayBeAside = !left && endsAside(first, tokens[end]);
      const found =
        read(span, setting) ?? (mayBeAside ? readAside(span, isOpening, setting) : undefined);
      if (!found || (left && !mayCutUnmarked(left, span, found.said))) continue;
      // "No weekends, but I have to" takes the wish back.
      if (
        before?.kind === 'but' &&
        isIdle(found.said) &&
        (!isOpening || found.said.kind === 'reason')
      )
        continue;
      offer(parses, end, {
        ...sofar,
        cost: sofar.cost + costOf(span, found) + (left ? COST.cutUnmarked : 0),
        statements: [...sofar.statements, { ...found, isAdded: before?.kind === 'and' }],
      });
    }
  }
  const whole = parses[tokens.length];
  return whole && !whole.isAmbiguous ? whole.statements : undefined;
}
