import { Injectable, Module } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { ReviseConstraints, SuggestPlan } from '#contracts/schedule/planning';
import { ApplyDraft, type DraftStep } from '#contracts/schedule/draft';
import type { WeekView } from '#contracts/schedule/week-view';
import { reviseConstraints } from '#domain/rules/revise-constraints';
import { Answers } from '#platform/calls/answers';
import { Clock } from '#platform/clock';
import { PlannerPool } from '#platform/workers/planner-pool';
import { Schedules } from '../stream/schedules';
import { TaskPool } from '../stream/task-pool';

@Injectable()
class PlanningHandler {
  constructor(
    private readonly schedules: Schedules,
    private readonly tasks: TaskPool,
    private readonly planner: PlannerPool,
    private readonly clock: Clock,
  ) {}

  @Answers(ApplyDraft)
  apply(draft: DraftStep, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule, { now }) =>
      this.tasks.run('applyDraft', context, schedule, draft, now),
    );
  }

  @Answers(ReviseConstraints)
  revise(
    input: InputOf<typeof ReviseConstraints>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ReviseConstraints>> {
    return this.schedules.execute(context, (schedule, { now }) =>
      reviseConstraints(schedule, input, now),
    );
  }

  @Answers(SuggestPlan)
  async suggest(
    { task_class_ids: goalIds }: InputOf<typeof SuggestPlan>,
    context: CommandContext,
  ): Promise<WeekView[]> {
    const schedule = await this.schedules.of(context);
    return this.planner.run('suggest', context, schedule, this.clock.now(), goalIds);
  }
}

@Module({ providers: [PlanningHandler, PlannerPool] })
export class PlanningModule {}
