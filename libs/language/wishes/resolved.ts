import type { Clause } from './grammar/clause';
import type { Statement } from './grammar/parse';
import { isNamed, othersThan } from './grammar/scope';
import type { Said, Scope } from './grammar/statement';
import type { Setting } from '../setting';
import { intersect, type Time, unitsOf } from './times/time';
import { completed, timesIn } from './ellipsis';

/** A clause with all that it left to its neighbours filled in. */
export interface Resolved {
  said: Said;
  scope: Scope;
  isSoft: boolean;
  /** "Each subject": the wish holds for every class apart. */
  isPerClass: boolean;
}

const DIRECTIONS = ['earlier', 'later'] as const;

/** 都 and 全 may sum up the subject of the clause before, as 所有 and "everything" never do. */
const opensWithAll = ({ tokens }: Clause): boolean => /^(都|全|全都)$/.test(tokens[0]?.text ?? '');

/** 概率论只排晚上,不要周末: a clause that begins with its verb keeps the subject of the one before. */
function keepsSubject({ clause, said }: Statement, before: Resolved): boolean {
  const first = clause.tokens.find(
    ({ kind }) => !['also', 'want', 'soft', 'please'].includes(kind),
  );
  if (!first || ['keep', 'plan'].includes(before.said.kind) || said.kind === 'keep') return false;
  if (before.said.kind === 'reason') return !clause.marks.has('all') || opensWithAll(clause);
  if (opensWithAll(clause)) return answers(said, timesIn(before.said) ?? []);
  // "Finish" and "start" need an object, wherever in the clause they stand.
  const needsObject = clause.shape.includes('finish') || clause.shape.includes('start');
  const isEverything = clause.marks.has('all') || clause.marks.has('each') || first.text === 'no';
  return (
    !isEverything &&
    (needsObject ||
      ['not', 'only', 'put', 'putAt', 'moveTo', 'gap', 'atLeast'].includes(first.kind))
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

/** In 小王周末打游戏,不学习 the second clause is still about him. */
function describesSomeone({ clause }: Statement, before?: Statement): boolean {
  const isPlain = clause.shape.includes('study') && clause.tokens.some(({ text }) => text === '不');
  return isPlain && before?.aside !== undefined && !before.clause.marks.has('me');
}

/** After 概率论好难, a wish that begins with its time may be about that class or about all. */
function mayBorrowSubject(statement: Statement, last?: Statement, before?: Resolved): boolean {
  if (!before || !isNamed(before.scope) || before.said.kind === 'keep') return false;
  const { said, clause } = statement;
  const widens =
    said.kind === 'avoid' && before.said.kind === 'avoid' && answers(said, before.said.times ?? []);
  if (!last?.aside && !widens && !opensWithAll(clause)) return false;
  return !isNamed(clause.scope) && !clause.scope.isRest && !keepsSubject(statement, before);
}

function answers(said: Said | undefined, times: Time[]): boolean {
  if (!said || !['avoid', 'move', 'limit', 'only', 'keep'].includes(said.kind)) return false;
  const own = timesIn(said) ?? [];
  return (
    unitsOf(own).some((unit) => unitsOf(times).includes(unit)) && intersect(own, times).length > 0
  );
}

/** The clauses on either side of it may lean on each other. */
const isMereRemark = ({ said, scope }: Resolved): boolean =>
  said.kind === 'reason' && !said.times && !isNamed(scope);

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
    if (!times || (answers(after, times) && (force !== 'busy' || after?.kind !== 'only'))) continue;
    if (force === 'busy') wishes.push({ ...one, said: { kind: 'avoid', times, isInferred: true } });
    else if (force === 'unread' && !answers(before, times)) return undefined;
  }
  return wishes;
}

/** `undefined` where a clause leans on something that is not there, or could lean two ways. */
export function resolve(statements: Statement[], setting: Setting): Resolved[] | undefined {
  const resolved: Resolved[] = [];
  const telling = statements.filter(({ said }) => said.kind !== 'nothing');
  for (const [index, statement] of telling.entries()) {
    const before = resolved.findLast((one) => !isMereRemark(one));
    const said = completed(statement, before?.said, setting);
    if (!said || describesSomeone(statement, telling[index - 1])) return undefined;
    if (mayBorrowSubject(statement, telling[index - 1], before)) return undefined;
    const { marks, shape } = statement.clause;
    const manner = {
      scope: scopeFor(statement, statements, before, setting),
      isSoft: marks.has('soft') || shape.includes('prefer') || shape.includes('dislike'),
      isPerClass: marks.has('each'),
    };
    if (marks.has('sameWeek') && said.kind !== 'sameWeek')
      resolved.push({ ...manner, said: { kind: 'sameWeek' } });
    resolved.push({ ...manner, said });
    const direction = DIRECTIONS.find((one) => marks.has(one));
    // Within one week, the place that is named already says which way.
    if (!direction || (said.kind === 'move' && marks.has('sameWeek'))) continue;
    const times = said.kind === 'avoid' || said.kind === 'move' ? said.times : undefined;
    if (!times) return undefined;
    resolved.push({ ...manner, said: { kind: 'shift', times, direction } });
  }
  return withoutReasons(resolved.filter((one) => !isMereRemark(one)));
}
