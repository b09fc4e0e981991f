import type { Rule } from '#contracts/planning/rule';
import type { Arrangement, Permission } from '#language/intent';
import { understand } from '#language/understand';
import { afterPermission } from '#language/wishes/lifting';
import { restrained } from '#language/wishes/restraints';
import type { Scene, Step } from './scene';

/** "Don't move maths" calls no tool, so it is passed on with the next wish. */
function restraintsSoFar({ earlierRequests, setting }: Scene): Rule[] {
  return earlierRequests.flatMap((request) => {
    const understanding = understand(request, setting);
    const intents = 'intents' in understanding ? understanding.intents : [];
    return intents.flatMap((intent) => (intent.kind === 'leave' ? intent.rules : []));
  });
}

export function arrangeSteps({ rules, isStanding, goalIds }: Arrangement, scene: Scene): Step[] {
  if (scene.setting.goalIds.length === 0 && !isStanding) return [scene.words.nothingToPlan];
  // A rule about this one move is not for keeping.
  const isLasting = (rule: Rule): boolean =>
    isStanding && !rule.task_ids && !['same_week', 'pin'].includes(rule.kind);
  const lasting = rules.filter(isLasting);
  const wishes = rules.filter((rule) => !isLasting(rule));
  const passing = restrained(wishes, restraintsSoFar(scene), scene.setting);

  const arrange = (input: object): Step => ({
    name: 'arrange',
    input: { ...input, task_class_ids: goalIds },
  });
  if (lasting.length === 0) return [arrange({ rules: passing })];
  const remember = arrange({ rules: lasting, remember: true });
  return passing.length > 0 ? [arrange({ rules: [...passing, ...lasting] }), remember] : [remember];
}

/** Drops each rule that the permission is about, and puts back what is left of it. */
export function permissionSteps(
  permission: Permission,
  { situation, setting, words, intents }: Scene,
): Step[] {
  const kept = Object.values(situation.draft.schedule.rules);
  const steps = kept.flatMap(({ id, rule }): Step[] => {
    const left = afterPermission(rule, permission, setting.term);
    if (!left) return [];
    const drop: Step[] = [
      words.dropping(words.rule(rule, situation.saved)),
      { name: 'drop_rule', input: { rule_id: id } },
    ];
    return left.length > 0 ? [...drop, { name: 'arrange', input: { rules: left } }] : drop;
  });
  return steps.length > 0 || intents.length > 1 ? steps : [words.alreadyAllowed];
}
