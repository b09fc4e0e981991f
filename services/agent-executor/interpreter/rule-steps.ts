import { isDeepStrictEqual } from 'node:util';
import type { Rule } from '#contracts/planning/rule';
import type { Arrangement, Narrowing, Permission } from '#language/intent';
import { afterPermission, narrowed, restrained } from '#language/wishes/earlier-rules';
import { readWishes } from '#language/wishes/read-wishes';
import { canUndo } from '../drafts/undo-step';
import { lastArrangementOf } from './exchange';
import type { Scene, Step } from './scene';

/** "Don't move maths" calls no tool, so it is passed on with the next wish. */
function restraintsSoFar({ earlierRequests, setting }: Scene): Rule[] {
  return earlierRequests.flatMap((request) => {
    const understanding = readWishes(request, setting);
    const intents = 'intents' in understanding ? understanding.intents : [];
    return intents.flatMap((intent) => (intent.kind === 'leave' ? intent.rules : []));
  });
}

export function arrangeSteps(
  { rules: wishes, goalIds, mayBeOnce }: Arrangement,
  scene: Scene,
): Step[] {
  const { setting, words } = scene;
  if (setting.goalIds.length === 0 && wishes.length === 0) return [words.nothingToPlan];
  const rules = restrained(wishes, restraintsSoFar(scene), setting);
  const echo = rules.map((rule) => words.rule(rule, setting.schedule));
  const arrange: Step = { name: 'arrange', input: { rules, task_class_ids: goalIds } };
  return echo.length > 0
    ? [words.understood(echo), ...(mayBeOnce ? [words.everyWeek] : []), arrange]
    : [arrange];
}

/** While the wish is the draft's last step it is undone, so that the other weeks' items go back. */
export function narrowingSteps({ times }: Narrowing, { situation, setting, words }: Scene): Step[] {
  const { transcript, lastChange, draft } = situation.conversation;
  const last = lastArrangementOf(transcript);
  const replacements = narrowed(last?.rules ?? [], times, setting.term);
  if (!last || replacements.size === 0) return [words.doubts.unclear([])];

  const added = [...replacements.values()].flat();
  const echo = words.understood(added.map((rule) => words.rule(rule, setting.schedule)));
  const isLastStep = draft.steps
    .at(-1)
    ?.commands.some(({ command }) => command.type === 'ReviseConstraints');
  if (isLastStep && lastChange?.messagesSince === 1 && canUndo(situation)) {
    const rules = last.rules.flatMap((rule) => replacements.get(rule) ?? rule);
    return [
      echo,
      { name: 'undo_change', input: {} },
      { name: 'arrange', input: { ...last, rules } },
    ];
  }
  const ids = Object.values(setting.schedule.rules)
    .filter(({ rule }) => [...replacements.keys()].some((old) => isDeepStrictEqual(old, rule)))
    .map(({ id }) => id);
  const drop: Step[] = ids.length > 0 ? [{ name: 'set_study', input: { drop_rule_ids: ids } }] : [];
  return [echo, ...drop, { name: 'arrange', input: { rules: added } }];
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
    const drop: Step = { name: 'set_study', input: { drop_rule_ids: [id] } };
    const echo = words.understood(left.map((one) => words.rule(one, setting.schedule)));
    return left.length > 0 ? [echo, drop, { name: 'arrange', input: { rules: left } }] : [drop];
  });
  return steps.length > 0 || intents.length > 1 ? steps : [words.alreadyAllowed];
}
