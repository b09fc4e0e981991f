import type { Language } from '#contracts/language';
import type { Outlook, Proposal } from '#contracts/upkeep/proposal';
import { receiptBetween } from '#domain/drafts/receipt';
import { localTimestamp } from '#domain/schedule';
import { DAY_MS } from '#time/wall-time';
import type { Requester } from '#platform/workers/fair-queue';
import type { PlannerPool } from '#platform/workers/planner-pool';
import { viewDraft } from '../drafts/situation';
import type { Look } from './plan-watch';

/** A repair that is about to be saved unasked is not put to the student. */
export async function proposalView(
  { schedule, now, findings: { proposal }, step }: Look,
  planner: PlannerPool,
  caller: Requester,
  language: Language = 'en',
): Promise<Proposal | null> {
  if (!proposal || !step || proposal.isAutomatic) return null;
  const repaired = await viewDraft({ saved: schedule, now, planner, caller }, [step]);
  return {
    conversation_id: proposal.conversationId,
    reason: proposal.reason[language],
    changes: receiptBetween(schedule, repaired.schedule, false).changes,
    left_out: proposal.unfitIds.length,
  };
}

export async function outlookView(
  look: Look,
  planner: PlannerPool,
  requester: Requester,
  language: Language = 'en',
): Promise<Outlook> {
  const {
    schedule,
    now,
    findings: { shortIds, repaired },
  } = look;
  const isRecent = repaired && +now - repaired.at < DAY_MS;
  return {
    ...(await planner.run('outlook', requester, schedule, now, shortIds, language)),
    proposal: await proposalView(look, planner, requester, language),
    repaired: isRecent
      ? {
          step_id: repaired.stepId,
          at: localTimestamp(schedule, repaired.at),
          reason: repaired.reason[language],
        }
      : null,
  };
}
