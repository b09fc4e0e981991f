import type { Setting } from '../setting';
import { moved } from './meanings';
import { isReason, type Said, type Statement } from './said';
import { isNamed, othersThan, type Scope } from './scope';
import { comingDay, frameOf, intersect, isOneDay, overlap, type Time, unitsOf } from './time';
import { isKind } from './words/token';

// A clause leaves times and names to its neighbours. Where it could lean two ways, nothing is read.

/** In 周六有事,都放到周日 "all" is what Saturday held, not the whole plan. */
function isRelocation({ kind, times = [], clause }: Statement, source: Time[]): boolean {
  if (kind !== 'only' || clause.isScoped || clause.has('only') || overlap(source, times))
    return false;
  const isWholePlan = clause.has('all') && unitsOf(times).join() === 'hours';
  return clause.has('move', 'moveTo') || (clause.has('put', 'putAt') && !isWholePlan);
}

/** After 周六上午不排, a bare 下午 may be Saturday's or every day's. */
function mayBorrowDays({ times, clause, isAdded }: Statement, before: Statement): boolean {
  const [earlier = [], [coarsest]] = [before.times, unitsOf(times ?? [])];
  const isHabit = clause.tokens.some(({ atom }) => atom?.isHabitual && !atom.moment);
  if (!times || !coarsest || isHabit || clause.has('name', 'daily')) return false;
  const explains = isReason(before) && !isAdded && !clause.has('also');
  const hasFrame = unitsOf(frameOf(earlier, times)).length > 0;
  return hasFrame && (explains || unitsOf(earlier).includes(coarsest));
}

function withTimes(own: Statement, before?: Statement): Said | undefined {
  const { kind, times, target, clause } = own;
  // A bare "don't" after a wish would take it back, so it borrows only from a reason.
  const lends = isReason(before) || (before?.kind === 'avoid' && clause.shape !== 'not ');
  const lent = lends ? before?.times : undefined;
  if (target && !times) return lent && moved(lent, target, clause);
  if (lent && times && isRelocation(own, lent)) return moved(lent, times, clause);
  if (times && before?.times && mayBorrowDays(own, before)) {
    const days = frameOf(before.times, times);
    // In 周三有事,下午别排 the afternoon can only be Wednesday's.
    const isSure =
      isReason(before) && (before.kind !== 'busy' || (!days[1] && days.every(isOneDay)));
    const borrows = kind === 'allow' || (kind === 'avoid' && isSure);
    return borrows ? { kind, times: intersect(times, days) } : undefined;
  }
  // In 周日要去教会,排不了 the second clause makes a wish of the first.
  if (kind === 'busy' && !times && lent && isReason(before)) return { kind: 'avoid', times: lent };
  if (kind === 'ditto')
    return before?.kind === 'avoid' || before?.kind === 'busy'
      ? { kind: 'avoid', times }
      : undefined;
  return kind === 'avoid' && !times ? lent && { kind, times: lent } : own;
}

/** Whether it is a wish about these times. */
function answers(said: Said | undefined, times: Time[] = []): boolean {
  if (!said?.times || !['avoid', 'move', 'limit', 'only', 'keep'].includes(said.kind)) return false;
  return (
    unitsOf(said.times).some((unit) => unitsOf(times).includes(unit)) && overlap(said.times, times)
  );
}

/** 都 and 全 may sum up the subject of the clause before, as 所有 and "everything" never do. */
const sumsUp = ({ clause }: Statement): boolean =>
  /^(都|全|全都)$/.test(clause.tokens[0]?.text ?? '');

/** 概率论只排晚上,不要周末: a clause that begins with its verb keeps the subject of the one before. */
function keepsSubject(own: Statement, before: Statement): boolean {
  const { kind, clause } = own;
  const first = clause.tokens.find((token) => !isKind(token, 'also', 'want', 'soft', 'please'));
  if (kind === 'ditto') return true;
  if (!first || ['keep', 'plan'].includes(before.kind) || kind === 'keep') return false;
  if (isReason(before)) return !clause.has('all') || sumsUp(own);
  if (sumsUp(own)) return answers(own, before.times);
  if (clause.has('all', 'each') || first.text === 'no') return false;
  // "Finish" and "start" need an object, wherever in the clause they stand.
  return (
    clause.has('finish', 'start') ||
    isKind(first, 'not', 'only', 'put', 'putAt', 'moveTo', 'gap', 'atLeast')
  );
}

function scopeAfter(own: Statement, before?: Statement): Scope | undefined {
  if (!before || keepsSubject(own, before)) return before?.scope ?? {};
  // After 概率论好难, a wish that begins with its time may be about that goal or about all.
  const widens = own.kind === 'avoid' && before.kind === 'avoid' && answers(own, before.times);
  const isUnclear =
    isNamed(before.scope) &&
    before.kind !== 'keep' &&
    (widens || before.aside !== undefined || sumsUp(own));
  return isUnclear ? undefined : {};
}

/** "Push everything to Friday" and "do French tonight" are not about all that is still to come. */
function bindsTooMuch({ kind, times = [], scope, clause }: Statement, setting: Setting): boolean {
  if (kind !== 'only') return false;
  const series = (scope.goalIds ?? []).flatMap((id) => {
    const goal = setting.schedule.goals[id];
    return goal?.repeat ? goal : [];
  });
  const isDated = times.some(({ days }) => days);
  if (isDated && series.some((goal) => goal.kind === 'assignment')) return true;
  if (times.length !== 1 || !times.every(isOneDay)) return false;
  return clause.has('move', 'moveTo')
    ? series.length > 0 || !isNamed(scope)
    : series.length > 0 && isDated;
}

/** Being busy clears a time, unless the next clause says more exactly what to clear. */
function withoutReasons(statements: Statement[]): Statement[] | undefined {
  const wishes: Statement[] = [];
  for (const [index, one] of statements.entries()) {
    const [before, after] = [statements[index - 1], statements[index + 1]];
    const isAnswered = answers(after, one.times) && (one.kind !== 'busy' || after?.kind !== 'only');
    if (!isReason(one)) wishes.push(one);
    else if (!one.times || isAnswered) continue;
    else if (one.kind === 'busy') wishes.push({ ...one, kind: 'avoid', isInferred: true });
    else if (one.kind === 'unread' && !answers(before, one.times)) return undefined;
  }
  return wishes;
}

const OCCASION =
  /^(?:面试|婚礼|过生日|聚餐|体检|答辩|请假|医院|看病|出差|hospital|block.*|interview|wedding|party|birthday|funeral|dentist|flight)$/;
/** English has a plural for what recurs. In Chinese only these suggest that it does not. */
const TAKEN_ONCE = /^(?:有点?事|没有?(?:空|时间)|有约|回老?家|加班|[a-z])/;

/** A weekday is the coming one where it is wanted for one occasion, or is only said to be taken. */
function onOneOccasion(wishes: Statement[], said: Statement[], setting: Setting): Statement[] {
  const words = said.flatMap(({ clause }) => clause.span);
  const isTaken =
    wishes.every((one) => one.isInferred) ||
    said.some((one) => isReason(one) && one.times?.every(isOneDay) && one.clause.says(/^i$/));
  const says = (sort: RegExp): boolean => words.some(({ text }) => sort.test(text));
  const isOnce = says(OCCASION) || (isTaken && says(TAKEN_ONCE));
  const recurs = words.some(
    ({ kind, atom, text }) =>
      ['standing', 'all'].includes(kind) || (atom && /每|every|[^i]s$/.test(text)),
  );
  // 周二周四没空 tells of a timetable.
  const isRoutine = says(/^没/) && wishes.some(({ times }) => times?.[0]?.weekdays?.[1]);
  if (!isOnce || recurs || isRoutine) return wishes;
  const coming = ({ weekdays, ...time }: Time): Time =>
    weekdays && !time.days
      ? { ...time, days: weekdays.map((weekday) => comingDay(weekday, setting)) }
      : { weekdays, ...time };
  return wishes.map((one) =>
    one.kind === 'avoid' ? { ...one, times: one.times?.map(coming) } : one,
  );
}

/** The wishes of a message, each complete in itself. */
export function inContext(statements: Statement[], setting: Setting): Statement[] | undefined {
  const named = statements.flatMap(({ clause: { scope } }) =>
    scope && isNamed(scope) ? scope : [],
  );
  const rest = named.length > 0 ? othersThan(named, setting) : { isRest: true };
  const telling = statements.filter(({ kind }) => kind !== 'nothing');
  const done: Statement[] = [];
  for (const [index, own] of telling.entries()) {
    const { clause } = own;
    const [before, last] = [done.at(-1), telling[index - 1]];
    // In 小王周末打游戏,不学习 the second clause is still about him.
    if (last?.aside && !last.clause.has('me') && clause.has('study') && clause.says(/^不$/))
      return undefined;
    const said = withTimes(own, before);
    const scope = isNamed(own.scope)
      ? own.scope
      : own.scope.isRest
        ? rest
        : scopeAfter(own, before);
    if (!said || !scope) return undefined;
    const wish = { ...own, ...said, scope };
    if (bindsTooMuch(wish, setting)) return undefined;
    if (isReason(wish) && !wish.times && !isNamed(scope)) continue;
    if (clause.has('sameWeek') && wish.kind !== 'sameWeek')
      done.push({ clause, scope, kind: 'sameWeek' });
    done.push(wish);

    const direction = (['earlier', 'later'] as const).find((one) => clause.has(one));
    // Within one week, the place that is named already says which way.
    if (!direction || (wish.kind === 'move' && clause.has('sameWeek'))) continue;
    if (wish.kind !== 'avoid' && wish.kind !== 'move') return undefined;
    done.push({ ...wish, kind: direction });
  }
  const wishes = withoutReasons(done);
  return wishes && onOneOccasion(wishes, statements, setting);
}
