import type { ChangeReceipt, DraftEvent } from '#contracts/conversation/draft';
import type { Language } from '#contracts/language';
import { Refusal } from '#contracts/refusal';
import type { Decision } from '#domain/decider';
import { unsavedSteps } from '#domain/drafts/draft';
import { receiptBetween } from '#domain/drafts/receipt';
import type { Schedule } from '#domain/schedule';
import { evolveDraft } from '../conversations/draft';
import { type Situation, viewDraft } from './situation';

export function canUndo({ saved, conversation }: Situation): boolean {
  return unsavedSteps(saved, conversation.draft.steps).some(({ commands }) => commands.length > 0);
}

export const canRedo = ({ conversation }: Situation): boolean =>
  conversation.draft.undone.length > 0;

type Stepped = Promise<Decision<DraftEvent, ChangeReceipt>>;

async function scheduleAfter(situation: Situation, event: DraftEvent): Promise<Schedule> {
  const { steps } = evolveDraft(situation.conversation.draft, event);
  return (await viewDraft(situation, steps)).schedule;
}

/** What the draft's last step did. */
export async function lastStepOf(
  situation: Situation,
  language?: Language,
): Promise<ChangeReceipt> {
  const before = await scheduleAfter(situation, { type: 'DraftStepUndone' });
  return receiptBetween(before, situation.draft.schedule, false, language);
}

async function stepping(situation: Situation, event: DraftEvent): Stepped {
  const after = await scheduleAfter(situation, event);
  return { events: [event], result: receiptBetween(situation.draft.schedule, after, false) };
}

export function undoDraftStep(situation: Situation): Stepped {
  if (!canUndo(situation)) throw new Refusal('nothing-to-undo', 'The draft has nothing to undo.');
  return stepping(situation, { type: 'DraftStepUndone' });
}

export function redoDraftStep(situation: Situation): Stepped {
  if (!canRedo(situation)) throw new Refusal('nothing-to-undo', 'The draft has nothing to redo.');
  return stepping(situation, { type: 'DraftStepRedone' });
}
