import { isDeepStrictEqual } from 'node:util';
import { range } from '#collections';
import { addDays, daysBetween } from '#time/dates';
import { idsOf, isNamed, itemsIn } from './grammar/scope';
import type { Scope } from './grammar/statement';
import type { Doubt, Intent } from './intent';
import type { Setting } from './setting';
import { ALWAYS, daysOf, intersect, sortedSet, type Time } from './times/time';
import type { Resolved } from './wishes/resolve';
import { rulesOf } from './wishes/rules-of';

const REPLANNING = ['avoid', 'only', 'move', 'limit', 'gap', 'anyOrder', 'plan'];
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

function mark(
  progress: 'done' | 'missed',
  scope: Scope,
  times: Time[] | undefined,
  setting: Setting,
): Intent | Doubt {
  const items = itemsIn(scope, setting, times);
  const isAhead = times && comingDates(times, setting).every((date) => date > setting.today);
  const isInSeveralClasses = !times && new Set(items.map(({ classId: goalId }) => goalId)).size > 1;
  return items.length === 0 || isAhead || isInSeveralClasses
    ? 'which-item'
    : { kind: 'mark', itemIds: idsOf(items), progress };
}

/** "Why is X on Friday?" asks about its place; if it is not on Friday, the question is why not. */
function why(scope: Scope, times: Time[] | undefined, setting: Setting): Intent | Doubt {
  if (!times && !isNamed(scope)) return { kind: 'why', itemIds: [] };
  const there = itemsIn(scope, setting, times ?? ALWAYS);
  if (there.length > 0) return { kind: 'why', itemIds: idsOf(there) };
  const [itemId, ...others] = scope.itemIds ?? [];
  if (itemId === undefined || others.length > 0) return 'which-item';
  const placed = setting.schedule.placements[itemId];
  if (!times || !placed) return { kind: 'why', itemIds: [itemId] };

  const day = daysBetween(setting.term.startDate, placed.date);
  const monday = day - (day % 7);
  const near = times.flatMap((time) =>
    time.days
      ? [time]
      : intersect([time], [{ days: time.weekdays ? range(monday, monday + 6) : [day] }]),
  );
  const [date] = comingDates(near, setting);
  return date
    ? { kind: 'why', itemIds: [itemId], elsewhere: { date, section: times[0]?.sections?.[0] } }
    : 'which-day';
}

function single({ said, scope }: Resolved, setting: Setting): Intent | Doubt | undefined {
  switch (said.kind) {
    case 'save':
    case 'undo':
    case 'catchUp':
    case 'rules':
    case 'help':
    case 'thanks':
      return { kind: said.kind };
    case 'mark':
      return mark(said.progress, scope, said.times, setting);
    case 'why':
      return why(scope, said.times, setting);
    case 'where':
      return { kind: 'where', itemIds: idsOf(itemsIn(scope, setting)) };
    case 'agenda': {
      const sections = said.times.length === 1 ? said.times[0]?.sections : undefined;
      return { kind: 'agenda', dates: comingDates(said.times, setting), sections };
    }
    case 'cancelLesson': {
      const [date, ...others] = comingDates(said.times, setting);
      const course = said.courses.toSorted((a, b) => a.length - b.length)[0];
      if (date === undefined || others.length > 0) return 'which-day';
      return { kind: 'cancelLesson', date, course, section: said.times[0]?.sections?.[0] };
    }
    default:
      return undefined;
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
            reachesStandingRules: isStanding || said.namesRule === true,
          },
        ]
      : [],
  );
  if (!says(REPLANNING))
    return says(RESTRAINING) ? [...permissions, { kind: 'leave', rules }] : permissions;
  const chosen = resolved.flatMap(({ said, scope }) =>
    said.kind === 'plan' ? (scope.goalIds ?? []) : [],
  );
  return [
    ...permissions,
    { kind: 'arrange', rules, isStanding, ...(chosen.length > 0 && { goalIds: chosen }) },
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
    const intent = single(one, setting);
    if (typeof intent === 'string') return intent;
    if (intent && !singles.some((known) => isDeepStrictEqual(known, intent))) singles.push(intent);
  }
  const isLast = ({ kind }: Intent): boolean => kind === 'save' || kind === 'agenda';
  const intents = [
    ...singles.filter((one) => !isLast(one)),
    ...planning(resolved, isStanding, setting),
    ...singles.filter(isLast),
  ];
  const substantial = intents.filter(({ kind }) => kind !== 'help' && kind !== 'thanks');
  if (substantial.length > 0) return substantial;
  return intents.length > 0 ? intents.slice(-1) : 'unclear';
}
