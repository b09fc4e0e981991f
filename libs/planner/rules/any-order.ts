import type { RuleOf } from '#contracts/planning/rule';
import type { RuleKind } from './rule-kind';

/** The items need not keep their study order. */
export const anyOrder: RuleKind<RuleOf<'any_order'>> = {
  describe: () => 'in any order',
  liftsOrder: true,
};
