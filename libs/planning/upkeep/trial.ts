import { sumOf } from '#collections';
import type { Language } from '#contracts/language';
import type { Trial } from '#contracts/planning/insight';
import type { Rule } from '#contracts/planning/rule';
import { decideAll } from '#domain/decide';
import { withMoves } from '#domain/drafts/moves';
import { receiptBetween } from '#domain/drafts/receipt';
import { readWish } from '#domain/drafts/wish';
import { afterEvents } from '#domain/evolve';
import { plannedMinutes } from '#domain/goals/items';
import { goalOf, itemOf, type Schedule } from '#domain/schedule';
import * as zh from '#rules/words/chinese';
import * as en from '#rules/words/english';
import { troublesOf } from '../troubles';
import { solveSplitting } from './repair';

const WORDS = {
  en: {
    free: 'Yes. Nothing would have to move.',
    moves: (count: number) =>
      `Yes. ${en.counted(count, 'item')} would move, and all that fits now would still fit.`,
    short: (minutes: number, names: string[]) =>
      `Not without a cost: ${en.duration(minutes)} of ${en.listed(names.map((name) => `"${name}"`))} would no longer fit.`,
  },
  zh: {
    free: '可以，不需要调整任何任务。',
    moves: (count: number) => `可以。需要调整 ${count} 项任务，现在排得下的仍然都排得下。`,
    short: (minutes: number, names: string[]) =>
      `会有代价：${zh.names(names)}将有${zh.duration(minutes)}排不下。`,
  },
};

/** The schedule once all that can be repaired has been, and the items that are still left out. */
function repaired(schedule: Schedule, now: Date): { base: Schedule; unfitIds: number[] } {
  if (troublesOf(schedule, now).length === 0) return { base: schedule, unfitIds: [] };
  const { schedule: split, plan } = solveSplitting(schedule, { now });
  const movedIds = new Set(plan.changes.map(({ itemId }) => itemId));
  const marks = Object.entries(split.progress).filter(([id]) => !movedIds.has(Number(id)));
  const base = { ...withMoves(split, plan.changes), progress: Object.fromEntries(marks) };
  return { base, unfitIds: plan.unfitIds };
}

/** What further rules would cost. It is set against the repaired plan, so no older trouble is blamed on them. */
export function trialOf(
  schedule: Schedule,
  { now, rules, language = 'en' }: { now: Date; rules: Rule[]; language?: Language },
): Trial {
  const { base, unfitIds } = repaired(schedule, now);
  const { commands, passingRules } = readWish(base, base, { rules });
  const wish = commands.map(({ command }) => command);
  const wished = afterEvents(base, decideAll(base, wish, now));
  const { schedule: split, plan } = solveSplitting(wished, { now, passingRules });

  const lost = plan.unfitIds.filter((id) => !unfitIds.includes(id)).map((id) => itemOf(split, id));
  const left_out = lost.map(({ id, name, classId }) => ({
    task_item_id: id,
    name,
    class_name: goalOf(schedule, classId).name,
  }));
  const minutes_short = sumOf(lost, (item) => plannedMinutes(split, item));
  const { changes } = receiptBetween(base, withMoves(split, plan.changes), false);

  const words = WORDS[language];
  const names = [...new Set(left_out.map(({ class_name }) => class_name))];
  const yes = changes.length > 0 ? words.moves(changes.length) : words.free;
  const answer = lost.length > 0 ? words.short(minutes_short, names) : yes;
  return { is_possible: lost.length === 0, answer, changes, left_out, minutes_short };
}
