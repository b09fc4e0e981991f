import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { MoveInDraft, Replan } from '#contracts/planning/replan';
import { receiptFor } from '#domain/drafts/receipt';
import { refuseFaults } from '#planning/check-changes';
import { slotAt } from '#planning/problem-of';
import { itemOf } from '#domain/schedule';
import { isSameSlot, slotOf } from '#domain/time/grid';
import { Answers } from '#platform/calls/answers';
import { Calls } from '#platform/calls/calls';
import { PlannerPool } from '#platform/workers/planner-pool';
import { draftAfter, replan } from './replan';
import { Situations } from './situations';

/** Changes to a draft that involve no model. */
@Injectable()
export class DraftEditsHandler {
  constructor(
    private readonly situations: Situations,
    private readonly calls: Calls,
    private readonly planner: PlannerPool,
  ) {}

  @Answers(Replan)
  replan(
    { conversation_id, ...request }: InputOf<typeof Replan>,
    context: CommandContext,
  ): Promise<OutputOf<typeof Replan>> {
    const { calls, planner } = this;
    return this.situations.edit(conversation_id, context, async (situation) => {
      const { events, result } = await replan(request, {
        ...situation,
        calls,
        planner,
        caller: context,
      });
      const revision = situation.conversation.draft.revision + 1;
      return { events, result: { ...result, conversation_id, revision } };
    });
  }

  @Answers(MoveInDraft)
  move(
    { conversation_id, task_item_id, to: position }: InputOf<typeof MoveInDraft>,
    context: CommandContext,
  ): Promise<OutputOf<typeof MoveInDraft>> {
    return this.situations.edit(conversation_id, context, (situation) => {
      const { draft, conversation, now } = situation;
      const item = itemOf(draft.schedule, task_item_id);
      const from = draft.schedule.placements[item.id];
      const to = position && slotAt(draft.schedule, item, position);
      const steps = isSameSlot(from, to)
        ? []
        : [{ itemId: item.id, from: from ? slotOf(from) : null, to }];

      const drafted = draftAfter(situation, steps);
      refuseFaults(draft.schedule, steps, { rules: conversation.rules, now });
      const revision = conversation.draft.revision + 1;
      const receipt = receiptFor(draft.schedule, steps, false);
      return { events: [drafted], result: { ...receipt, conversation_id, revision } };
    });
  }
}
