import type { ChangeReceipt, DraftEvent } from '#contracts/conversation/draft';
import type { Language } from '#contracts/language';
import type { ReplanReport } from '#contracts/planning/replan';
import type { ReplanRequest } from '#contracts/planning/replan-request';
import type { Decision } from '#domain/decider';
import { readWish, rulesReplaced, scopeOfRule } from '#domain/drafts/wish';
import { viewOfRule } from '#domain/rules/rule-views';
import { asStep, withCommands } from '../drafts/drafting';
import { noteShortfall } from '../drafts/shortfall';
import type { Situation } from '../drafts/situation';

export type ReplanOutcome = ChangeReceipt & ReplanReport;

/** Adds a request's rules, and the plan that follows from them, to the step that is being drafted. */
export async function withPlan<Context extends Situation>(
  context: Context,
  request: ReplanRequest,
  language?: Language,
): Promise<{ planned: Context; report: ReplanReport }> {
  const { now, saved, conversation, planner, caller } = context;
  const { commands: edits, passingRules } = readWish(saved, context.draft.schedule, request);
  const wished = await withCommands(context, ...edits);
  const { schedule } = wished.draft;
  const { commands, report } = await planner.run('arrange', caller, schedule, {
    request,
    occasion: { now, passingRules, language },
    chosenGoalIds: conversation.goalIds,
    savedRules: saved.rules,
  });

  const editedIds = new Set(request.edit_rules?.map(({ id }) => id));
  return {
    planned: await withCommands(wished, ...commands),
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
