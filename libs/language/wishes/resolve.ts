import type { Statement } from '../grammar/parse';
import { isNamed, othersThan } from '../grammar/scope';
import type { Said, Scope } from '../grammar/statement';
import type { Setting } from '../setting';
import { intersect, narrowedTo, type Time, UNITS, unitsOf } from '../times/time';

/** A clause with all that it left to its neighbours filled in. */
export interface Resolved {
  said: Said;
  scope: Scope;
  isSoft: boolean;
  /** "Each subject": the wish holds for every class apart. */
  isPerClass: boolean;
}

const timesIn = (said?: Said): Time[] | undefined =>
  said && 'times' in said ? said.times : undefined;

/** 概率论只排晚上,不要周末: a clause that begins with its verb keeps the subject of the one before. */
function keepsSubject({ clause, said }: Statement, before: Resolved): boolean {
  const first = clause.tokens.find(
    ({ kind }) => !['also', 'want', 'soft', 'please'].includes(kind),
  );
  if (!first || ['keep', 'plan', 'mark'].includes(before.said.kind) || said.kind === 'keep')
    return false;
  const isEverything = clause.marks.has('all') || clause.marks.has('each') || first.text === 'no';
  return (
    !isEverything &&
    ['not', 'only', 'put', 'putAt', 'moveTo', 'gap', 'atLeast', 'finish'].includes(first.kind)
  );
}

function scopeFor(
  statement: Statement,
  all: Statement[],
  before: Resolved | undefined,
  setting: Setting,
): Scope {
  const scope = statement.said.scope ?? statement.clause.scope;
  if (isNamed(scope)) return scope;
  const named = all.map(({ clause }) => clause.scope).filter(isNamed);
  if (scope.isRest) return named.length > 0 ? othersThan(named, setting) : scope;
  return before && (statement.said.kind === 'ditto' || keepsSubject(statement, before))
    ? before.scope
    : {};
}

/** After 周六上午不排, a bare 下午 may be Saturday's or every day's. Gives the days that it could borrow. */
function borrowable({ said, clause, isAdded }: Statement, before?: Said): Time[] | undefined {
  const earlier = timesIn(before);
  const [coarsest] = unitsOf(timesIn(said) ?? []);
  const isHabit = clause.tokens.some(
    (token) => token.kind === 'atom' && token.atom.unit !== 'clock' && token.atom.isHabitual,
  );
  if (!earlier || !coarsest || isHabit || isNamed(clause.scope) || clause.marks.has('daily'))
    return undefined;
  const coarser = unitsOf(earlier).filter((unit) => UNITS.indexOf(unit) < UNITS.indexOf(coarsest));
  const explains = before?.kind === 'reason' && !isAdded && !clause.marks.has('also');
  return coarser.length > 0 && (explains || unitsOf(earlier).includes(coarsest))
    ? narrowedTo(coarser, earlier)
    : undefined;
}

function completed(statement: Statement, before: Said | undefined): Said | undefined {
  const { said } = statement;
  const days = borrowable(statement, before);
  if (days)
    return said.kind === 'allow' ? { ...said, times: intersect(said.times, days) } : undefined;
  if (said.kind === 'ditto') {
    const isClearing =
      before?.kind === 'avoid' || (before?.kind === 'reason' && before.force === 'busy');
    return isClearing ? { kind: 'avoid', times: said.times } : undefined;
  }
  if ((said.kind !== 'avoid' && said.kind !== 'move') || said.times) return said;
  // A bare "don't" after a wish would take it back, so it borrows only from a reason.
  const isBareDenial = statement.clause.shape.join() === 'not';
  const lends = before?.kind === 'reason' || (before?.kind === 'avoid' && !isBareDenial);
  const times = lends ? timesIn(before) : undefined;
  return times && { ...said, times };
}

function answers(said: Said | undefined, times: Time[]): boolean {
  if (said?.kind !== 'avoid' && said?.kind !== 'move' && said?.kind !== 'limit') return false;
  const own = said.times ?? [];
  return (
    unitsOf(own).some((unit) => unitsOf(times).includes(unit)) && intersect(own, times).length > 0
  );
}

/** Being busy clears a time, unless the next clause says more exactly what to clear. */
function withoutReasons(resolved: Resolved[]): Resolved[] | undefined {
  const wishes: Resolved[] = [];
  for (const [index, one] of resolved.entries()) {
    if (one.said.kind !== 'reason') {
      wishes.push(one);
      continue;
    }
    const { times, force } = one.said;
    const [before, after] = [resolved[index - 1]?.said, resolved[index + 1]?.said];
    if (!times || answers(after, times)) continue;
    if (force === 'busy') wishes.push({ ...one, said: { kind: 'avoid', times } });
    else if (force === 'unread' && !answers(before, times)) return undefined;
  }
  return wishes;
}

/** `undefined` where a clause leans on something that is not there, or could lean two ways. */
export function resolve(statements: Statement[], setting: Setting): Resolved[] | undefined {
  const resolved: Resolved[] = [];
  for (const statement of statements.filter(({ said }) => said.kind !== 'nothing')) {
    const before = resolved.at(-1);
    const said = completed(statement, before?.said);
    if (!said) return undefined;
    const { marks, shape } = statement.clause;
    const manner = {
      scope: scopeFor(statement, statements, before, setting),
      isSoft: marks.has('soft') || shape.includes('prefer'),
      isPerClass: marks.has('each'),
    };
    if (marks.has('sameWeek') && said.kind !== 'sameWeek')
      resolved.push({ ...manner, said: { kind: 'sameWeek' } });
    resolved.push({ ...manner, said });
  }
  return withoutReasons(resolved);
}
