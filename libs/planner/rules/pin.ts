import type { RuleOf } from '#contracts/planning/rule';
import { ALL_SECTIONS } from '../sections';
import { NOWHERE, startsAt } from '../spot';
import type { RuleKind } from './rule-kind';

/** A placed item stays where it was when the pin was set. */
export const pin: RuleKind<RuleOf<'pin'>> = {
  describe: () => 'stay in place',

  bar: ({ held }, grid) => {
    const heldSpots =
      held &&
      new Map(
        held.filter(({ date }) => grid.holds(date)).map((at) => [at.task_id, grid.spotOf(at)]),
      );
    return (task, day) => {
      const spot = heldSpots ? (heldSpots.get(task.id) ?? NOWHERE) : task.home;
      return spot === NOWHERE ? 0 : ALL_SECTIONS & ~startsAt(spot, day);
    };
  },

  loosenings: (rule, { misfits, say }) => [
    {
      text: say.unpin(misfits.map(({ name }) => name)),
      rule: {
        ...rule,
        except_task_ids: [...(rule.except_task_ids ?? []), ...misfits.map(({ id }) => id)],
      },
      size: misfits.length,
    },
  ],
};
