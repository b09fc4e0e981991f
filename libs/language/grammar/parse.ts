import type { Kind, Token } from '../lexicon/token';
import type { Setting } from '../setting';
import { type Clause, clauseOf } from './clause';
import { CLEARING } from './clearing';
import { COMMANDS, COURTESY, ENQUIRIES } from './commands';
import { LEAVING } from './leaving';
import { PACING } from './pacing';
import { PLACING } from './placing';
import { Match, type Reading } from './production';

export interface Statement {
  said: Reading;
  clause: Clause;
  /** It follows the clause before it with "and". */
  isAdded: boolean;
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
const SEPARATORS: Kind[] = ['comma', 'stop', 'pause', 'and', 'but'];
/** A sentence is cut at its commas where it can be, and elsewhere only where it must be. */
const COST = { cutAtWord: 1, commaInside: 2, cutUnmarked: 4 };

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
const BEGINS_A_CLAUSE: Kind[] = ['not', 'none', 'because', 'thanks', 'save', 'daily'];

function read(span: Token[], setting: Setting): Omit<Statement, 'isAdded'> | undefined {
  const clause = clauseOf(span, setting);
  if (!clause) return undefined;
  const match = new Match(clause, setting);
  // A course that no class revises can be cancelled, but not planned.
  const namesOnlyCourse = clause.courses.length > 0 && !match.isScoped;
  for (const production of PRODUCTIONS) {
    const said = production.matches(clause) && production.read(match);
    if (said && (!namesOnlyCourse || said.kind === 'cancelLesson')) return { said, clause };
  }
  return undefined;
}

/** People leave commas out, but 不要 | 把周末空出来 must not be cut after its first word. */
function mayCutUnmarked(left: Statement, span: Token[], right: Reading): boolean {
  const [last, first] = [left.clause.tokens.findLast(({ kind }) => kind !== 'tasks'), span[0]];
  if (!last || !first || last.kind === 'not' || right.kind === 'nothing' || right.kind === 'plan')
    return false;
  if (right.kind === 'avoid' && !right.times)
    return left.said.kind === 'reason' && first.kind !== 'move';
  if (left.said.kind === 'plan') return first.kind === 'not';
  if (left.said.kind === 'nothing' || (left.said.kind === 'avoid' && !left.said.times))
    return false;
  const isNewSubject =
    first.kind === 'name' && last.kind === 'atom' && left.clause.shape[0] === 'scope';
  return isNewSubject || ENDS_A_CLAUSE.includes(last.kind) || BEGINS_A_CLAUSE.includes(first.kind);
}

/** 那天 and "then" stand for the time that was named last. */
function withAntecedents(tokens: Token[]): Token[] {
  let antecedent: Token[] = [];
  return tokens.flatMap((token, index): Token[] => {
    const before = tokens[index - 1];
    if (token.kind === 'atom')
      antecedent = before?.kind === 'atom' ? [...antecedent, token] : [token];
    if (token.kind !== 'then') return [token];
    const isConnective = token.text === 'then' && (!before || SEPARATORS.includes(before.kind));
    if (isConnective) return [{ kind: 'and', text: token.text }];
    return antecedent.length > 0 ? antecedent : [{ kind: 'vague', text: token.text }];
  });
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
  const tokens = withAntecedents(lexed.filter(({ kind }) => kind !== 'filler'));
  const parses: (Parse | undefined)[] = [{ cost: 0, statements: [], isAmbiguous: false }];

  for (const [start, first] of tokens.entries()) {
    const sofar = parses[start];
    if (!sofar) continue;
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
      const found = SEPARATORS.includes(last) ? undefined : read(span, setting);
      if (!found || (left && !mayCutUnmarked(left, span, found.said))) continue;
      const commas = span.filter(({ kind }) => kind === 'comma').length;
      offer(parses, end, {
        ...sofar,
        cost: sofar.cost + commas * COST.commaInside + (left ? COST.cutUnmarked : 0),
        statements: [...sofar.statements, { ...found, isAdded: before?.kind === 'and' }],
      });
    }
  }
  const whole = parses[tokens.length];
  return whole && !whole.isAmbiguous ? whole.statements : undefined;
}
