import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { type Trial, TryPlan } from '#contracts/planning/insight';
import { GetOutlook, GetProposal, type Outlook } from '#contracts/upkeep/proposal';
import { Answers } from '#platform/calls/answers';
import { PlannerPool } from '#platform/workers/planner-pool';
import { Situations } from '../drafts/situations';
import { outlookView, proposalView } from './outlook-view';
import { type Look, PlanWatch } from './plan-watch';
import { UpkeepTable } from './upkeep-table';
import { BURST_MS } from './upkeep-timer';

@Injectable()
export class UpkeepHandler {
  constructor(
    private readonly watch: PlanWatch,
    private readonly table: UpkeepTable,
    private readonly situations: Situations,
    private readonly planner: PlannerPool,
  ) {}

  @Answers(GetProposal)
  async proposal(
    { language }: InputOf<typeof GetProposal>,
    context: CommandContext,
  ): Promise<OutputOf<typeof GetProposal>> {
    return {
      proposal: await proposalView(await this.look(context), this.planner, context, language),
    };
  }

  @Answers(GetOutlook)
  async outlook(
    { language }: InputOf<typeof GetOutlook>,
    context: CommandContext,
  ): Promise<Outlook> {
    return outlookView(await this.look(context), this.planner, context, language);
  }

  @Answers(TryPlan)
  async trial(
    { conversation_id, rules, language }: InputOf<typeof TryPlan>,
    context: CommandContext,
  ): Promise<Trial> {
    const { draft, now } = await this.situations.read(conversation_id, context);
    return this.planner.run('trial', context, draft.schedule, { now, rules, language });
  }

  /** Reading saves nothing, so a repair that needs no accept is left to the timer. */
  private async look(context: CommandContext): Promise<Look> {
    const look = await this.watch.look(context);
    if (look.findings.proposal?.isAutomatic)
      await this.table.checkNoLaterThan(context.userId, +look.now + BURST_MS);
    return look;
  }
}
