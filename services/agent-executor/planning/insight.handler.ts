import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { ExplainItem, type Explanation, GetSlack, ListPlaces } from '#contracts/planning/insight';
import { givenTimeOf } from '#contracts/schedule/time';
import { Answers } from '#platform/calls/answers';
import { PlannerPool } from '#platform/workers/planner-pool';
import { Situations } from '../drafts/situations';

/** Questions about a plan, which change nothing. */
@Injectable()
export class InsightHandler {
  constructor(
    private readonly situations: Situations,
    private readonly planner: PlannerPool,
  ) {}

  @Answers(ExplainItem)
  async explain(
    { conversation_id, task_item_id, date, language, ...time }: InputOf<typeof ExplainItem>,
    context: CommandContext,
  ): Promise<Explanation> {
    const { draft, now } = await this.situations.read(conversation_id, context);
    const question = { itemId: task_item_id, date, language, ...givenTimeOf(time) };
    return this.planner.run('explain', context, draft.schedule, question, now);
  }

  @Answers(ListPlaces)
  async places(
    { conversation_id, task_item_id: itemId, ...period }: InputOf<typeof ListPlaces>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ListPlaces>> {
    const { draft, now } = await this.situations.read(conversation_id, context);
    return {
      places: await this.planner.run('places', context, draft.schedule, { itemId, ...period }, now),
    };
  }

  @Answers(GetSlack)
  async slack(
    { conversation_id }: InputOf<typeof GetSlack>,
    context: CommandContext,
  ): Promise<OutputOf<typeof GetSlack>> {
    const { draft, now } = await this.situations.read(conversation_id, context);
    return { classes: await this.planner.run('slack', context, draft.schedule, now) };
  }
}
