import type { RuleOf } from '#contracts/planning/rule';
import type { RuleKind } from '../kind';

/** The items need not keep their study order. */
export const anyOrder: RuleKind<RuleOf<'any_order'>> = {
  describe: () => ({ en: 'in any order', zh: '不限顺序' }),
  liftsOrder: true,
  replaces: () => true,
};
