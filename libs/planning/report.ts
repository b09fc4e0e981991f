import type { ReplanReport } from '#contracts/planning/replan';
import type { ReplanRequest } from '#contracts/planning/replan-request';
import type { OfferedWayOut } from '#contracts/planning/unfit';
import { PREFERRED_MINUTES_PER_DAY } from '#contracts/schedule/settings';
import type { LocalDate } from '#contracts/values';
import { withPresentValues } from '#domain/drafts/wish';
import { itemOf, type Schedule } from '#domain/schedule';
import type { Plan, WayOut } from '#planner';
import * as zh from '#rules/words/chinese';
import * as en from '#rules/words/english';
import { DAY_MINUTES, type LocalMinute } from '#time/span';
import type { FramedProblem } from './problem-of';
import type { Standing, WorkEntry } from './standing';
import { DAYS_LOOKED_BACK } from './upkeep/outlook';
import { requestFor } from './way-out-request';

const ENGLISH = {
  staying: (count: number): string =>
    `${en.counted(count, 'item')} could not follow the rules and stayed in place.`,
  leftOut: (count: number): string => `${en.counted(count, 'item')} found no place.`,
  short: (minutes: number, waysOut: string[]): string =>
    `${en.duration(minutes)} short${waysOut.length > 0 ? `: ${waysOut.join(', or ')}` : ''}.`,
  longDays: (dates: LocalDate[]): string =>
    `More than ${en.duration(PREFERRED_MINUTES_PER_DAY)} of study on ${en.listed(dates.map(en.date))}.`,
  overdue: (goals: string[]): string =>
    `Overdue, and not planned without a new deadline: ${en.listed(goals)}.`,
  unmarked: (count: number): string =>
    `${en.counted(count, 'past item')} not marked yet: mark what is done, and catch up on the rest.`,
  skips: (count: number, habits: string[]): string =>
    `${en.listed(habits)} ${habits.length > 1 ? 'skip' : 'skips'} ${en.counted(count, 'day')} that you keep free.`,
  notPlanned: (count: number, goals: string[]): string =>
    `${en.counted(count, 'item')} of ${en.listed(goals)} still without a place, and not part of this plan.`,
};

const CHINESE: typeof ENGLISH = {
  staying: (count) => `${count} 个任务无法满足规则，留在原处。`,
  leftOut: (count) => `${count} 个任务排不下。`,
  short: (minutes, waysOut) =>
    `还差${zh.duration(minutes)}${waysOut.length > 0 ? `：可以${waysOut.join('；或者')}` : ''}。`,
  longDays: (dates) =>
    `${zh.listed(dates.map(zh.date))}的学习超过${zh.duration(PREFERRED_MINUTES_PER_DAY)}。`,
  overdue: (goals) => `${zh.names(goals)}已过截止时间，改期后才会安排。`,
  unmarked: (count) => `有 ${count} 个过去的任务还没标记：做了的标为完成，其余的可以补排。`,
  skips: (count, habits) => `${zh.names(habits)}跳过你留空的 ${count} 天。`,
  notPlanned: (count, goals) =>
    `${zh.names(goals)}还有 ${count} 个任务没有位置，不在这次安排之内。`,
};

/** Or else every reply would end with the same lines. */
function isWorthTelling(
  { goal, standing, window }: WorkEntry,
  namedIds: readonly number[],
  now: LocalMinute,
): boolean {
  if (namedIds.includes(goal.id) || standing === 'unplaced' || standing === 'missed') return true;
  const isRecent = window.end > now - DAYS_LOOKED_BACK * DAY_MINUTES;
  return namedIds.length === 0 && standing !== 'ruled-out' && isRecent;
}

function notesOn(
  { unfit, shortfall, longDays }: Plan,
  { problem, passedOver }: FramedProblem,
  { task_class_ids: namedIds = [] }: ReplanRequest,
): string[] {
  const say = problem.language === 'zh' ? CHINESE : ENGLISH;
  const staying = unfit.filter(({ stays }) => stays).length;
  const worthTelling = passedOver.filter((entry) => isWorthTelling(entry, namedIds, problem.now));
  const passed = (...standings: Standing[]): { count: number; goals: string[] } => {
    const entries = worthTelling.filter(({ standing }) => standings.includes(standing));
    return { count: entries.length, goals: [...new Set(entries.map(({ goal }) => goal.name))] };
  };
  const [overdue, unmarked, waiting, skipped] = [
    passed('overdue'),
    passed('unmarked'),
    passed('unplaced', 'missed'),
    passed('ruled-out'),
  ];
  const notes = [
    staying > 0 && say.staying(staying),
    unfit.length > staying && say.leftOut(unfit.length - staying),
    !!shortfall &&
      say.short(
        shortfall.minutes,
        shortfall.waysOut.map(({ text }) => text),
      ),
    longDays.length > 0 && say.longDays(longDays.map(({ date }) => date)),
    skipped.count > 0 && say.skips(skipped.count, skipped.goals),
    waiting.count > 0 && say.notPlanned(waiting.count, waiting.goals),
    unmarked.count > 0 && say.unmarked(unmarked.count),
    overdue.count > 0 && say.overdue(overdue.goals),
  ];
  return notes.filter((note) => note !== false);
}

/** What a plan leaves out, and what would help. `saved` is the schedule without the draft. */
export function reportOf(
  schedule: Schedule,
  framed: FramedProblem,
  plan: Plan,
  request: ReplanRequest,
  saved = schedule,
): Omit<ReplanReport, 'replaced_rules'> {
  const offer = (wayOut: WayOut): OfferedWayOut => ({
    text: wayOut.text,
    gain: wayOut.gain.items,
    gain_minutes: wayOut.gain.minutes,
    request: withPresentValues(saved, schedule, requestFor(wayOut, schedule, framed, request)),
  });
  const { unfit, shortfall, longDays, score } = plan;
  return {
    unfit: unfit
      .toSorted((a, b) => Number(b.stays) - Number(a.stays))
      .map(({ itemId, stays, verdict, reason, inTheWay, waysOut }) => ({
        task_item_id: itemId,
        name: itemOf(schedule, itemId).name,
        stays,
        verdict,
        reason,
        in_the_way: inTheWay,
        ways_out: waysOut.map(offer),
      })),
    shortfall: shortfall && {
      items: shortfall.items,
      minutes: shortfall.minutes,
      ways_out: shortfall.waysOut.map(offer),
    },
    broken_preferences: score[1],
    long_days: longDays,
    notes: notesOn(plan, framed, request),
  };
}
