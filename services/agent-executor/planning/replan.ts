import { isDeepStrictEqual } from 'node:util';
import type { ChangeReceipt, DraftEvent } from '#contracts/conversation/draft';
import type { Language } from '#contracts/language';
import type { ReplanReport } from '#contracts/planning/replan';
import type { ReplanRequest } from '#contracts/planning/replan-request';
import type { PlanChange } from '#contracts/schedule/placement';
import { ReviseConstraints } from '#contracts/schedule/planning';
import type { Decision } from '#domain/decider';
import { diffPlacements } from '#domain/drafts/draft';
import { receiptFor } from '#domain/drafts/receipt';
import { afterEvents } from '#domain/evolve';
import { applyPlan } from '#domain/placements/apply-plan';
import { prepareReplan } from '#planning/prepare-replan';
import { changesOf, unfitItemsOf } from '#planning/read-plan';
import { counted } from '#planner/wording';
import type { Situation } from '../drafts/situation';
import type { ToolContext } from '../tools/tool';

export type ReplanContext = Situation &
  Pick<ToolContext, 'caller' | 'calls' | 'planner'> & { signal?: AbortSignal };

export type ReplanOutcome = ChangeReceipt & ReplanReport;

/** The draft after further steps, which pass through the schedule's own decider. */
export function draftAfter({ saved, draft }: Situation, steps: readonly PlanChange[]): DraftEvent {
  const outcome = afterEvents(draft.schedule, applyPlan(draft.schedule, steps).events);
  return { type: 'DraftChanged', changes: diffPlacements(saved, outcome) };
}

function summaryOf({ summary }: ChangeReceipt, unfit: ReplanReport['unfit']): string {
  const staying = unfit.filter(({ stays }) => stays).length;
  const sentences = [
    summary,
    staying > 0 && `${counted(staying, 'item')} could not follow the rules and stayed in place.`,
    unfit.length > staying && `${counted(unfit.length - staying, 'item')} found no place.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Takes in a request's rules and re-plans the draft. The schedule is told only once there is a plan. */
export async function replan(
  request: ReplanRequest,
  context: ReplanContext,
  language?: Language,
): Promise<Decision<DraftEvent, ReplanOutcome>> {
  const { now, draft, saved, conversation, planner, calls, caller, signal } = context;
  const { framed, rules, replaced, revision } = prepareReplan(
    { now, draft, rules: conversation.rules, chosenGoalIds: conversation.goalIds, language },
    request,
  );
  const keepPlaced = !request.allow_unplace;
  const plan = await planner.run('solve', { problem: framed.problem, keepPlaced }, signal);
  const steps = changesOf(draft.schedule, framed, plan);

  const events = [draftAfter(context, steps)];
  if (!isDeepStrictEqual(rules, conversation.rules))
    events.unshift({ type: 'RulesChanged', rules });
  if (revision) await calls.send(ReviseConstraints, revision, caller);

  const receipt = receiptFor(saved, steps, false);
  const unfit = unfitItemsOf(draft.schedule, framed, plan, request);
  const [, brokenPreferences] = plan.score;
  return {
    events,
    result: {
      ...receipt,
      summary: summaryOf(receipt, unfit),
      unfit,
      replaced_rules: replaced,
      broken_preferences: brokenPreferences,
    },
  };
}
