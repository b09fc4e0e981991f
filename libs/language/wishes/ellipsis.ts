import type { Statement } from './grammar/parse';
import { nearSource } from './grammar/placing';
import { isNamed } from './grammar/scope';
import type { Said } from './grammar/statement';
import type { Setting } from '../setting';
import { daysOf, intersect, narrowedTo, subtract, type Time, UNITS, unitsOf } from './times/time';

export const timesIn = (said?: Said): Time[] | undefined =>
  said && 'times' in said ? said.times : undefined;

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

/** In 周三有事,下午别排 the afternoon can only be Wednesday's. */
function surelyLends(before: Said | undefined, days: Time[]): boolean {
  const isOneDay = days.flatMap((time) => daysOf(time) ?? time.weekdays ?? []).length === 1;
  return before?.kind === 'reason' && (isOneDay || before.force !== 'busy');
}

/** In 周六有事,都放到周日 "all" is what Saturday held, not the whole plan. */
function relocation({ said, clause }: Statement, before: Said | undefined): Time[] | undefined {
  if (said.kind === 'move') return said.times ? undefined : said.target;
  const source = before?.kind === 'avoid' || before?.kind === 'reason' ? before.times : undefined;
  if (said.kind !== 'only' || !source || isNamed(clause.scope) || clause.scope.isRest)
    return undefined;
  const has = (...labels: string[]): boolean =>
    labels.some((one) => clause.shape.some((label) => label === one));
  const isAlternative = intersect(source, said.times).length === 0;
  const isWholePlan = clause.marks.has('all') && unitsOf(said.times).join() === 'hours';
  const isMoving = has('move', 'moveTo') || (has('put', 'putAt') && !isWholePlan);
  return isAlternative && isMoving && !has('only') ? said.times : undefined;
}

/** What a clause says once the times that it leaves out are taken from the clause before. */
export function completed(
  statement: Statement,
  before: Said | undefined,
  { term }: Setting,
): Said | undefined {
  const { said } = statement;
  // A bare "don't" after a wish would take it back, so it borrows only from a reason.
  const isBareDenial = statement.clause.shape.join() === 'not';
  const lends = before?.kind === 'reason' || (before?.kind === 'avoid' && !isBareDenial);
  const lent = lends ? timesIn(before) : undefined;

  const destination = relocation(statement, before);
  if (destination) {
    const target = lent && nearSource(destination, lent);
    return target && { kind: 'move', times: subtract(lent, target, term), target };
  }
  const days = borrowable(statement, before);
  if (days) {
    const borrows = said.kind === 'allow' || (said.kind === 'avoid' && surelyLends(before, days));
    return borrows ? { ...said, times: intersect(said.times ?? [], days) } : undefined;
  }
  // In 周日要去教会,排不了 the second clause makes a wish of the first.
  const isUnable = said.kind === 'reason' && !said.times && statement.clause.shape.includes('busy');
  if (isUnable && lent && before?.kind === 'reason') return { kind: 'avoid', times: lent };
  if (said.kind === 'ditto') {
    const isClearing =
      before?.kind === 'avoid' || (before?.kind === 'reason' && before.force === 'busy');
    return isClearing ? { kind: 'avoid', times: said.times } : undefined;
  }
  return said.kind === 'avoid' && !said.times ? lent && { ...said, times: lent } : said;
}
