import { isDeepStrictEqual } from 'node:util';
import type { Action } from '#contracts/actions';
import { range } from '#collections';
import { addDays, daysBetween } from '#time/dates';
import { clockTimeOf } from '#time/span';
import { idsOf, isNamed, itemsIn } from './grammar/scope';
import type { Scope } from './grammar/statement';
import type { Doubt, Intent } from '../intent';
import type { Setting } from '../setting';
import { ALWAYS, daysOf, intersect, sortedSet, STEP_MINUTES, type Time } from './times/time';
import type { Resolved } from './resolved';
import { rulesOf } from './rules-of';

const REPLANNING = ['avoid', 'only', 'move', 'limit', 'gap', 'anyOrder', 'plan', 'catchUp'];
const MAX_EXPLAINED_ITEMS = 4;
const RESTRAINING = ['keep', 'keepOut', 'sameWeek', 'hold'];

/** A time without dates is the next of its kind: "Saturday" is the coming one, "the evening" today's. */
function comingDates(times: Time[], { term, todayInTerm }: Setting): string[] {
  const soon = (time: Time): Time => ({
    ...time,
    days: range(todayInTerm, todayInTerm + (time.weekdays ? 6 : 0)),
  });
  const days = times.flatMap((time) => daysOf(time.days ? time : soon(time)) ?? []);
  return sortedSet(days).map((day) => addDays(term.startDate, day));
}

const act = (action: Action): Intent => ({ kind: 'act', action });

const explanations = (itemIds: number[], at?: string): Intent[] =>
  itemIds
    .slice(0, MAX_EXPLAINED_ITEMS)
    .map((task_id) => act({ name: 'explain', input: { task_id, at } }));

/** "Why is X on Friday?" asks about its place; if it is not on Friday, the question is why not. */
function why(scope: Scope, times: Time[] | undefined, setting: Setting): Intent[] | Doubt {
  if (!times && !isNamed(scope))
    return setting.draftedIds.length > 0 ? explanations(setting.draftedIds) : 'which-item';
  const there = itemsIn(scope, setting, times ?? ALWAYS);
  if (there.length > 0) return explanations(idsOf(there));
  const [itemId, ...others] = scope.itemIds ?? [];
  if (itemId === undefined || others.length > 0) return 'which-item';
  const placed = setting.schedule.placements[itemId];
  if (!times || !placed) return explanations([itemId]);

  const day = daysBetween(setting.term.startDate, placed.date);
  const monday = day - (day % 7);
  const near = times.flatMap((time) =>
    time.days
      ? [time]
      : intersect([time], [{ days: time.weekdays ? range(monday, monday + 6) : [day] }]),
  );
  const [date] = comingDates(near, setting);
  const [step] = times[0]?.hours ?? [];
  if (!date) return 'which-day';
  return explanations([itemId], step ? `${date}T${clockTimeOf(step * STEP_MINUTES)}` : date);
}

function single({ said, scope }: Resolved, setting: Setting): Intent[] | Doubt {
  switch (said.kind) {
    case 'save':
      return [act({ name: 'save_draft', input: {} })];
    case 'undo':
      return [act({ name: 'undo_change', input: {} })];
    case 'rules':
    case 'help':
    case 'thanks':
      return [{ kind: said.kind }];
    case 'why':
      return why(scope, said.times, setting);
    default:
      return [];
  }
}

function planning(resolved: Resolved[], isStanding: boolean, setting: Setting): Intent[] {
  const rules = rulesOf(resolved, setting);
  const says = (kinds: string[]): boolean => resolved.some(({ said }) => kinds.includes(said.kind));
  const holdsEverything = resolved.some(
    ({ said, scope }) => said.kind === 'keep' && !said.times && !isNamed(scope) && !scope.isRest,
  );
  if (holdsEverything) return [{ kind: 'leave', rules: [] }];

  const permissions = resolved.flatMap(({ said, scope }): Intent[] =>
    said.kind === 'allow' && !scope.itemIds
      ? [
          {
            kind: 'allow',
            times: said.times,
            goalIds: scope.goalIds,
          },
        ]
      : [],
  );
  if (!says(REPLANNING))
    return says(RESTRAINING) ? [...permissions, { kind: 'leave', rules }] : permissions;
  const chosen = resolved.flatMap(({ said, scope }) =>
    said.kind === 'plan' ? (scope.goalIds ?? []) : [],
  );
  const isInferred = resolved.every(({ said }) => said.kind === 'avoid' && said.isInferred);
  return [
    ...permissions,
    {
      kind: 'arrange',
      rules,
      isStanding,
      isInferred,
      ...(chosen.length > 0 && { goalIds: chosen }),
    },
  ];
}

/** 上周六我没空 tells a story. */
function isAboutThePast({ said }: Resolved, { todayInTerm }: Setting): boolean {
  const isOver = (time: Time): boolean => daysOf(time)?.every((day) => day < todayInTerm) ?? false;
  return (said.kind === 'avoid' || said.kind === 'only') && (said.times?.every(isOver) ?? false);
}

/** All the wishes of a message become one arrangement, which comes after any undo and before any save. */
export function intentsOf(
  resolved: Resolved[],
  isStanding: boolean,
  setting: Setting,
): Intent[] | Doubt {
  if (resolved.some((one) => isAboutThePast(one, setting))) return 'past';
  const singles: Intent[] = [];
  for (const one of resolved) {
    const found = single(one, setting);
    if (typeof found === 'string') return found;
    singles.push(
      ...found.filter((intent) => !singles.some((known) => isDeepStrictEqual(known, intent))),
    );
  }
  const isLast = (intent: Intent): boolean =>
    intent.kind === 'act' && intent.action.name === 'save_draft';
  const intents = [
    ...singles.filter((one) => !isLast(one)),
    ...planning(resolved, isStanding, setting),
    ...singles.filter(isLast),
  ];
  const substantial = intents.filter(({ kind }) => kind !== 'help' && kind !== 'thanks');
  if (substantial.length > 0) return substantial;
  return intents.length > 0 ? intents.slice(-1) : 'unclear';
}
