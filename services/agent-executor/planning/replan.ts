import type { ChangeReceipt, DraftEvent } from '#contracts/conversation/draft';
import type { Language } from '#contracts/language';
import type { ReplanReport } from '#contracts/planning/replan';
import type { ReplanRequest } from '#contracts/planning/replan-request';
import type { Decision } from '#domain/decider';
import { readWish, rulesReplaced, scopeOfRule } from '#domain/drafts/wish';
import { viewOfRule } from '#domain/rules/rule-views';
import { itemOf } from '#domain/schedule';
import type { Arranged } from '#planning/tasks';
import { asStep, withCommands } from '../drafts/drafting';
import { noteShortfall } from '../drafts/shortfall';
import type { Situation } from '../drafts/situation';

/** Each costs a replay of the draft. */
const MAX_GOALS_SPLIT_ANEW = 10;

export type ReplanOutcome = ChangeReceipt & ReplanReport;

const minutesShort = ({ report }: Arranged): number => report.shortfall?.minutes ?? 0;

/** Sittings were cut for the time that was free then. What fits nowhere now may fit in shorter ones. */
function withWorkSplitAnew<Context extends Situation>(
  context: Context,
  { unfit }: Arranged['report'],
): Promise<Context> {
  const goalIds = unfit
    .map(({ task_item_id }) => itemOf(context.draft.schedule, task_item_id))
    .filter(({ round, topic, review }) => (round ?? topic) && !review)
    .map(({ classId }) => classId);
  const commands = [...new Set(goalIds)]
    .slice(0, MAX_GOALS_SPLIT_ANEW)
    .map((goalId) => ({ type: 'ChangeGoal', goalId, changes: {} }) as const);
  return withCommands(context, ...commands);
}

/** Adds a request's rules, and the plan that follows from them, to the step that is being drafted. */
export async function withPlan<Context extends Situation>(
  context: Context,
  request: ReplanRequest,
  language?: Language,
): Promise<{ planned: Context; report: ReplanReport }> {
  const { now, saved, conversation, planner, caller } = context;
  const { intents, passingRules } = readWish(saved, context.draft.schedule, request);
  const arranged = async (wished: Context): Promise<Arranged & { wished: Context }> => ({
    wished,
    ...(await planner.run('arrange', caller, wished.draft.schedule, {
      request,
      occasion: { now, passingRules, language },
      chosenGoalIds: conversation.goalIds,
      savedRules: saved.rules,
    })),
  });
  const first = await arranged(await withCommands(context, ...intents));
  const resplit = await withWorkSplitAnew(first.wished, first.report);
  const second = resplit === first.wished ? first : await arranged(resplit);
  const { wished, changes, report } = minutesShort(second) < minutesShort(first) ? second : first;
  const { schedule } = wished.draft;

  const editedIds = new Set(request.edit_rules?.map(({ id }) => id));
  return {
    planned: await withCommands(wished, { type: 'ApplyPlan', changes }),
    report: {
      ...report,
      replaced_rules: rulesReplaced(context.draft.schedule, schedule)
        .filter(({ id }) => !editedIds.has(id))
        .map((kept) => viewOfRule(schedule, kept, scopeOfRule(saved, kept.id), language)),
    },
  };
}

/** Plans, and records that and whatever `withCommands` added before as one step of the draft. */
export async function replan(
  request: ReplanRequest,
  context: Situation,
  language?: Language,
): Promise<Decision<DraftEvent, ReplanOutcome>> {
  const { planned, report } = await withPlan(context, request, language);
  const { events, receipt } = asStep(planned, language);
  const summary = [receipt.summary, ...report.notes].join(' ');
  return {
    events: [...events, ...noteShortfall(planned, report)],
    result: { ...receipt, ...report, summary },
  };
}
