import { addDays, daysBetween } from '#time/dates';
import { clockTimeOf } from '#time/span';
import { act, type Doubt, type Intent, UNDO } from '../intent';
import type { Setting } from '../setting';
import { rulesOf } from './rules-of';
import type { Said, Statement } from './said';
import { idsOf, isNamed, itemsIn } from './scope';
import { ALWAYS, daysOf, STEP_MINUTES, wholeWeekOf } from './time';

const MAX_EXPLAINED_ITEMS = 4;

const explanations = (itemIds: number[], at?: string): Intent[] =>
  itemIds
    .slice(0, MAX_EXPLAINED_ITEMS)
    .map((task_id) => act({ name: 'explain', input: { task_id, at } }));

/** "Why is X on Friday?" asks about its place; if it is not on Friday, the question is why not. */
function why({ scope, times }: Statement, setting: Setting): Intent[] | Doubt {
  const there =
    !times && !isNamed(scope)
      ? setting.draftedIds
      : idsOf(itemsIn(scope, setting, times ?? ALWAYS));
  if (there.length > 0) return explanations(there);
  const [itemId, ...others] = scope.itemIds ?? [];
  if (itemId === undefined || others.length > 0) return 'which-item';
  const [placed, time] = [setting.schedule.placements[itemId], times?.[0]];
  if (!time || !placed) return explanations([itemId]);

  const own = daysBetween(setting.term.startDate, placed.date);
  const [day = own] = daysOf({ days: time.weekdays && wholeWeekOf(own), ...time }) ?? [];
  const [date, step] = [addDays(setting.term.startDate, day), time.hours?.[0]];
  return explanations([itemId], step ? `${date}T${clockTimeOf(step * STEP_MINUTES)}` : date);
}

function planning(wishes: Statement[], setting: Setting): Intent[] {
  const ofKind = (...kinds: Said['kind'][]): Statement[] =>
    wishes.filter(({ kind }) => kinds.includes(kind));
  if (
    ofKind('keep').some(({ times, clause, scope }) => !times && !clause.isScoped && !isNamed(scope))
  )
    return [{ kind: 'leave', rules: [] }];

  const rules = rulesOf(wishes, setting);
  const permissions = ofKind('allow').flatMap(({ times = [], scope }): Intent[] =>
    scope.itemIds ? [] : [{ kind: 'allow', times, goalIds: scope.goalIds }],
  );
  if (ofKind('avoid', 'only', 'move', 'limit', 'gap', 'anyOrder', 'plan').length === 0) {
    const restrains = ofKind('keep', 'keepOut', 'sameWeek', 'hold').length > 0;
    return restrains ? [...permissions, { kind: 'leave', rules }] : permissions;
  }
  const chosen = ofKind('plan').flatMap(({ scope }) => scope.goalIds ?? []);
  const goalIds = chosen.length > 0 ? chosen : undefined;
  const words = wishes.flatMap(({ clause }) => clause.tokens);
  const mayBeOnce =
    !words.some(
      ({ kind, atom }) => kind === 'standing' || (atom?.unit === 'weekdays' && atom.isHabitual),
    ) &&
    ofKind('avoid', 'move').some(({ times }) =>
      times?.some(({ weekdays, days }) => weekdays && !days),
    );
  const isInferred = wishes.every((wish) => wish.isInferred);
  return [...permissions, { kind: 'arrange', rules, mayBeOnce, isInferred, goalIds }];
}

/** All the wishes of a message become one arrangement, which comes after any undo and before any save. */
export function intentsOf(wishes: Statement[], setting: Setting): Intent[] | Doubt {
  // 上周六我没空 tells a story.
  const isOver = ({ kind, times }: Said): boolean | undefined =>
    ['avoid', 'only'].includes(kind) &&
    times?.every((time) => daysOf(time)?.every((day) => day < setting.todayInTerm));
  if (wishes.some(isOver)) return 'past';
  const question = wishes.find(({ kind }) => kind === 'why');
  const answers = question ? why(question, setting) : [];
  if (typeof answers === 'string') return answers;

  const ifSaid = (kind: Said['kind'], intent: Intent): Intent[] =>
    wishes.some((wish) => wish.kind === kind) ? [intent] : [];
  const intents = [
    ...answers,
    ...ifSaid('rules', { kind: 'rules' }),
    ...ifSaid('undo', UNDO),
    ...planning(wishes, setting),
    ...ifSaid('save', act({ name: 'save_draft', input: {} })),
  ];
  if (intents.length > 0) return intents;
  const last = wishes.at(-1)?.kind;
  return last === 'help' || last === 'thanks' ? [{ kind: last }] : 'unclear';
}
