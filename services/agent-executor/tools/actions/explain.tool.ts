import { ACTIONS, type DateRange } from '#contracts/actions';
import type { Rule } from '#contracts/planning/rule';
import { spanOfItem } from '#domain/goals/items';
import { unfinishedWork } from '#domain/goals/work';
import { itemOf } from '#domain/schedule';
import { datesBetween } from '#time/dates';
import { wordingFor } from '../../prompt/wording';
import { defineTool, type ToolContext } from '../tool';
import { isDate, minuteAt } from './given';

const MAX_TRIAL_DAYS = 62;
const MAX_GOALS_SAID = 10;

const withBullets = (lines: string[]): string => lines.join('\n- ');

async function sayWhy(
  itemId: number,
  at: string | undefined,
  context: ToolContext,
): Promise<string> {
  const [words, { schedule }] = [wordingFor(context), context.draft];
  const asked = { date: at?.slice(0, 10), startTime: at?.slice(11, 16) || undefined };
  const question = { itemId, ...asked, language: words.language };
  const { name, reasons } = await context.planner.run(
    'explain',
    context.caller,
    schedule,
    question,
    context.now,
  );
  const place = spanOfItem(schedule, itemOf(schedule, itemId));
  const own = place ? words.span(place) : words.offThePlan;
  const where = at ? (isDate(at) ? words.day(at) : words.moment(minuteAt(at))) : own;
  return withBullets([`${name}: ${where}`, ...reasons]);
}

async function sayTrial({ from, to = from }: DateRange, context: ToolContext): Promise<string> {
  const { draft, now, planner, caller } = context;
  const rules: Rule[] = [{ kind: 'avoid', dates: datesBetween(from, to, MAX_TRIAL_DAYS) }];
  const { language } = wordingFor(context);
  return (await planner.run('trial', caller, draft.schedule, { now, rules, language })).answer;
}

async function saySlack(context: ToolContext): Promise<string> {
  const [words, { schedule }] = [wordingFor(context), context.draft];
  const slacks = await context.planner.run('slack', context.caller, schedule, context.now);
  const atRisk = slacks.filter(({ status }) => status !== 'ok');
  const lines = atRisk.map(({ name, needed_minutes: needed, usable_minutes: usable }) =>
    words.slack(name, words.length(needed), words.length(usable)),
  );
  const overdue = unfinishedWork(schedule, context.now).filter(({ state }) => state === 'overdue');
  const names = [...new Set(overdue.map(({ goal }) => goal.name))].slice(-MAX_GOALS_SAID);
  const safe = names.length > 0 ? words.restSafe : words.allSafe;
  const heading = words.sentences([
    names.length > 0 ? words.overdue(words.list(names)) : '',
    lines.length > 0 ? words.atRisk : safe,
  ]);
  return withBullets([heading, ...lines.slice(0, MAX_GOALS_SAID)]);
}

export const explain = defineTool({
  name: 'explain',
  ...ACTIONS.explain,
  effect: 'read',
  async run({ task_id, at, without }, context) {
    if (task_id) return { result: { say: await sayWhy(task_id, at, context) } };
    return { result: { say: await (without ? sayTrial(without, context) : saySlack(context)) } };
  },
});
