import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { MoveInDraft, Replan } from '#contracts/planning/replan';
import { givenTimeOf } from '#contracts/schedule/time';
import { slotForItem } from '#domain/placements/move-item';
import { itemOf } from '#domain/schedule';
import { slotOf } from '#time/slots';
import { Answers } from '#platform/calls/answers';
import { revisionAfter } from '../conversations/draft';
import { asStep, withCommands } from '../drafts/drafting';
import { replan } from './replan';
import { Situations } from '../drafts/situations';

/** Changes to a draft that involve no model. */
@Injectable()
export class DraftEditsHandler {
  constructor(private readonly situations: Situations) {}

  @Answers(Replan)
  replan(
    { conversation_id, language, ...request }: InputOf<typeof Replan>,
    context: CommandContext,
  ): Promise<OutputOf<typeof Replan>> {
    return this.situations.edit(conversation_id, context, async (situation) => {
      const { events, result } = await replan(request, situation, language);
      const revision = revisionAfter(situation.conversation.draft, events);
      return { events, result: { ...result, conversation_id, revision } };
    });
  }

  @Answers(MoveInDraft)
  move(
    { conversation_id, task_item_id, to: place }: InputOf<typeof MoveInDraft>,
    context: CommandContext,
  ): Promise<OutputOf<typeof MoveInDraft>> {
    return this.situations.edit(conversation_id, context, async (situation) => {
      const { draft, conversation, now, planner } = situation;
      const { id: itemId } = itemOf(draft.schedule, task_item_id);
      const from = draft.schedule.placements[itemId];
      const to = place && slotForItem(draft.schedule, itemId, place.date, givenTimeOf(place));
      const changes = [{ itemId, from: from ? slotOf(from) : null, to, byHand: true as const }];

      const { events, receipt } = asStep(
        await withCommands(situation, { type: 'ApplyPlan', changes }),
      );
      await planner.run('refuseFaults', context, draft.schedule, changes, now);
      const revision = revisionAfter(conversation.draft, events);
      return { events, result: { ...receipt, conversation_id, revision } };
    });
  }
}
