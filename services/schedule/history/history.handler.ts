import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { GetHistory, Redo, type Step, type StepChoice, Undo } from '#contracts/schedule/history';
import { UpdateTodo } from '#contracts/todos/calls';
import { type Decision, decisionOf } from '#domain/decider';
import { currentTerm, type Schedule } from '#domain/schedule';
import { followingGoals } from '#domain/todos/todo-as-work';
import { Answers } from '#platform/calls/answers';
import { timestamp } from '#time/dates';
import { Schedules } from '../stream/schedules';
import { TaskPool } from '../stream/task-pool';
import { TodoLists } from '../todos/todo-lists';
import type { StepRow } from './history-tables';
import { PastSchedules } from './past-schedules';
import { Steps } from './steps';

const STATUS_WORDS: Record<Step['status'], string> = {
  applied: 'is in effect',
  undone: 'is already undone',
  fixed: 'was not made by you or the agent, or is itself an undo or a redo',
};

function stepView(row: StepRow, schedule: Schedule): Step {
  return {
    id: row.id,
    time: timestamp(new Date(row.time), currentTerm(schedule).timeZone),
    actor: row.actor,
    command: row.command,
    summary: row.summary,
    changes: row.changes,
    change_count: row.changeCount,
    status: row.status,
    reverses: row.reverses,
  };
}

/** Steps are read while deciding: if one is added meanwhile, the append conflicts and we read again. */
@Injectable()
export class HistoryHandler {
  constructor(
    private readonly tasks: TaskPool,
    private readonly schedules: Schedules,
    private readonly steps: Steps,
    private readonly past: PastSchedules,
    private readonly todos: TodoLists,
  ) {}

  @Answers(GetHistory)
  async history(
    { before, limit }: InputOf<typeof GetHistory>,
    { userId }: CommandContext,
  ): Promise<OutputOf<typeof GetHistory>> {
    const schedule = await this.schedules.of({ userId });
    const rows = await this.steps.page(userId, limit, before);
    const oldestId = rows.at(-1)?.id ?? 1;
    return {
      steps: rows.map((row) => stepView(row, schedule)),
      next_before: oldestId > 1 ? oldestId : null,
      next_undo: (await this.steps.nextToUndo(userId))?.id ?? null,
      next_redo: (await this.steps.nextToRedo(userId))?.id ?? null,
    };
  }

  @Answers(Undo)
  undo({ step_id }: StepChoice, context: CommandContext): Promise<OutputOf<typeof Undo>> {
    return this.reverse(context, async (schedule) => {
      const step = await (step_id
        ? this.chosen(context.userId, step_id, 'applied')
        : this.steps.nextToUndo(context.userId));
      if (!step) throw new Refusal('nothing-to-undo', 'There is nothing to undo.');
      const { before, after } = await this.past.around(step);
      return {
        events: await this.tasks.run('undo', context, schedule, step.id, before, after),
        result: { step: stepView({ ...step, status: 'undone' }, schedule) },
      };
    });
  }

  @Answers(Redo)
  redo({ step_id }: StepChoice, context: CommandContext): Promise<OutputOf<typeof Redo>> {
    return this.reverse(context, async (schedule) => {
      const step = await (step_id
        ? this.chosen(context.userId, step_id, 'undone')
        : this.steps.nextToRedo(context.userId));
      if (!step) throw new Refusal('nothing-to-undo', 'There is nothing to redo.');
      const { before, after } = await this.past.around(step);
      return {
        events: await this.tasks.run('redo', context, schedule, step.id, before, after),
        result: { step: stepView({ ...step, status: 'applied' }, schedule) },
      };
    });
  }

  /** A to-do that the step made an assignment of comes back with the undo, and goes with the redo. */
  private async reverse(
    context: CommandContext,
    decide: (schedule: Schedule) => Promise<Decision<ScheduleEvent, OutputOf<typeof Undo>>>,
  ): Promise<OutputOf<typeof Undo>> {
    const reversed = await this.schedules.execute(context, decide);
    if (reversed.step.command !== UpdateTodo.name) return reversed;

    // From the step's own states, so that a repeat after a crash finishes the work.
    const { id, status } = reversed.step;
    const { before, after } = await this.past.around(await this.stepOf(context.userId, id));
    const [was, is] = status === 'undone' ? [after, before] : [before, after];
    await this.todos.execute(context, (list) => decisionOf(followingGoals(list, was, is)));
    return reversed;
  }

  private async stepOf(userId: number, id: number): Promise<StepRow> {
    const step = await this.steps.find(userId, id);
    if (!step) throw new Refusal('not-found', `There is no step ${id}.`);
    return step;
  }

  private async chosen(userId: number, id: number, status: Step['status']): Promise<StepRow> {
    const step = await this.stepOf(userId, id);
    if (step.status !== status) {
      throw new Refusal('nothing-to-undo', `Step ${id} ${STATUS_WORDS[step.status]}.`);
    }
    return step;
  }
}
