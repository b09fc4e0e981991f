import type { Rule, RuleOf } from '#contracts/planning/rule';
import type { RuleKind } from './kind';
import { anyOrder } from './kinds/any-order';
import { avoid } from './kinds/avoid';
import { between } from './kinds/between';
import { dailyLimit } from './kinds/daily-limit';
import { minGap } from './kinds/min-gap';
import { only } from './kinds/only';
import { pin } from './kinds/pin';
import { sameWeek } from './kinds/same-week';

const KINDS: { [Kind in Rule['kind']]: RuleKind<RuleOf<Kind>> } = {
  avoid,
  only,
  between,
  same_week: sameWeek,
  pin,
  daily_limit: dailyLimit,
  min_gap: minGap,
  any_order: anyOrder,
};

export function kindOf(rule: Rule): RuleKind<Rule> {
  return KINDS[rule.kind];
}
