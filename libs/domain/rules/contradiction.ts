import { isDeepStrictEqual } from 'node:util';
import type { Rule, RuleOf } from '#contracts/planning/rule';
import { hasClockTimes } from '#rules/calendar';
import { kindOf } from '#rules/kinds';
import { limitsDay } from '#rules/kinds/daily-limit';
import { intersectionOf, without } from '#time/span-sets';
import type { Schedule } from '../schedule';
import { calendarOfWork, itemsPinnedAgainst, openTimesOf } from './open-time';
import {
  exceptItems,
  haveSameScope,
  isForEverything,
  type Remainder,
  scopeIncludes,
  shareItems,
  withoutScopeOf,
} from './rule-scopes';

/** Each of the two leaves some time, and together they leave none. */
function leaveNoTime(schedule: Schedule, a: Rule, b: Rule): boolean {
  const [first, second] = openTimesOf(schedule, a, b);
  if (!first?.length || !second?.length) return false;
  return intersectionOf(first, second).length === 0;
}

/** No plan can place an item that is under both rules. */
export function contradict(schedule: Schedule, a: Rule, b: Rule): boolean {
  return !a.soft && !b.soft && leaveNoTime(schedule, a, b) && shareItems(schedule, a, b);
}

/** The later rule allows more than the earlier one of its kind, so it would be idle beside it. */
function loosens(schedule: Schedule, earlier: Rule, later: Rule): boolean {
  if (earlier.kind !== later.kind) return false;
  if (earlier.kind !== 'only' || later.kind !== 'only') {
    return kindOf(later).isLooser?.(later, earlier) ?? false;
  }
  const [wider = [], narrower = []] = openTimesOf(schedule, later, earlier);
  const namesTimeOfDay = (rule: RuleOf<'only'>): boolean => !!rule.sections || hasClockTimes(rule);
  return (
    !isDeepStrictEqual(wider, narrower) &&
    namesTimeOfDay(earlier) === namesTimeOfDay(later) &&
    without(narrower, wider).length === 0
  );
}

function afterNewLimit(
  schedule: Schedule,
  earlier: RuleOf<'daily_limit'>,
  later: RuleOf<'daily_limit'>,
): Remainder {
  if (!haveSameScope(schedule, earlier, later)) {
    const isRaisedForSome =
      later.max_items > earlier.max_items && scopeIncludes(schedule, earlier, later);
    return isRaisedForSome ? withoutScopeOf(schedule, earlier, later) : earlier;
  }
  const limitedBy = (rule: RuleOf<'daily_limit'>): boolean[] =>
    calendarOfWork(schedule).map((day) => limitsDay(rule, day));
  const [before, after] = [limitedBy(earlier), limitedBy(later)];
  if (isDeepStrictEqual(before, after)) return null;
  const isRaised =
    later.max_items > earlier.max_items && before.some((limited, day) => limited && after[day]);
  if (!isRaised) return earlier;
  if (before.every((limited, day) => !limited || after[day])) return null;
  const { days_of_week, weeks, dates } = later;
  const days = {
    ...(days_of_week && { days_of_week }),
    ...(weeks && { weeks }),
    ...(dates && { dates }),
  };
  return { ...earlier, except_times: [...(earlier.except_times ?? []), days] };
}

/** Both set the same thing for the same items, so that only the newer value can be meant. */
function setTheSame(schedule: Schedule, earlier: Rule, later: Rule): boolean {
  if (earlier.kind !== later.kind || !haveSameScope(schedule, earlier, later)) return false;
  return kindOf(later).replaces?.(later, earlier) ?? false;
}

/** A change of mind: the earlier rule gives way, but no further than the later one needs. */
export function remainderOf(schedule: Schedule, earlier: Rule, later: Rule): Remainder {
  if (isDeepStrictEqual({ ...earlier, soft: false }, { ...later, soft: false })) return null;
  if (!shareItems(schedule, earlier, later)) return earlier;
  if (later.soft && !earlier.soft) return earlier;
  if (leaveNoTime(schedule, earlier, later)) return withoutScopeOf(schedule, earlier, later);

  if (later.kind === 'pin' && earlier.kind !== 'pin') {
    return exceptItems(earlier, itemsPinnedAgainst(schedule, later, earlier));
  }
  if (earlier.kind === 'pin' && later.kind !== 'pin') {
    // "Leave this alone" outlasts a wish about everything, but not one about these very items.
    const isAboutThem = !isForEverything(later) && scopeIncludes(schedule, earlier, later);
    return isAboutThem
      ? exceptItems(earlier, itemsPinnedAgainst(schedule, earlier, later))
      : earlier;
  }

  if (Boolean(earlier.soft) !== Boolean(later.soft)) return earlier;
  if (earlier.kind === 'daily_limit' && later.kind === 'daily_limit') {
    return afterNewLimit(schedule, earlier, later);
  }
  if (setTheSame(schedule, earlier, later)) return null;
  // A looser rule for some of the items is an exception; one for more of them is just another rule.
  const isException = loosens(schedule, earlier, later) && scopeIncludes(schedule, earlier, later);
  return isException ? withoutScopeOf(schedule, earlier, later) : earlier;
}
