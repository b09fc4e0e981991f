import type { ChangeReceipt, DraftEvent } from '#contracts/conversation/draft';
import type { Language } from '#contracts/language';
import { Refusal } from '#contracts/refusal';
import type { Decision } from '#domain/decider';
import { unsavedSteps, viewDraft } from '#domain/drafts/draft';
import { receiptBetween } from '#domain/drafts/receipt';
import type { Schedule } from '#domain/schedule';
import { evolveDraft } from '../conversations/draft';
import type { Situation } from './situation';

export function canUndo({ saved, conversation }: Situation): boolean {
  return unsavedSteps(saved, conversation.draft.steps).some(({ commands }) => commands.length > 0);
}

export const canRedo = ({ conversation }: Situation): boolean =>
  conversation.draft.undone.length > 0;

function scheduleAfter({ saved, conversation, now }: Situation, event: DraftEvent): Schedule {
  return viewDraft(saved, evolveDraft(conversation.draft, event).steps, now).schedule;
}

/** What the draft's last step did. */
export function lastStepOf(situation: Situation, language?: Language): ChangeReceipt {
  const before = scheduleAfter(situation, { type: 'DraftStepUndone' });
  return receiptBetween(before, situation.draft.schedule, false, language);
}

function stepping(situation: Situation, event: DraftEvent): Decision<DraftEvent, ChangeReceipt> {
  const after = scheduleAfter(situation, event);
  return { events: [event], result: receiptBetween(situation.draft.schedule, after, false) };
}

export function undoDraftStep(situation: Situation): Decision<DraftEvent, ChangeReceipt> {
  if (!canUndo(situation)) throw new Refusal('nothing-to-undo', 'The draft has nothing to undo.');
  return stepping(situation, { type: 'DraftStepUndone' });
}

export function redoDraftStep(situation: Situation): Decision<DraftEvent, ChangeReceipt> {
  if (!canRedo(situation)) throw new Refusal('nothing-to-undo', 'The draft has nothing to redo.');
  return stepping(situation, { type: 'DraftStepRedone' });
}
