import { ACTIONS, type ProgressEntry } from '#contracts/actions';
import { Refusal } from '#contracts/refusal';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import { sumOf } from '#collections';
import { spentMinutes } from '#domain/goals/amounts';
import { goalView } from '#domain/goals/goal-views';
import { itemsInHand } from '#domain/goals/progress/report-on-goal';
import { goalOf, itemOf } from '#domain/schedule';
import { wordingFor } from '../../prompt/wording';
import { defineTool, type ToolContext } from '../tool';
import { type Edit, planned, savedIfHarmless, withEdits } from './outcome';

/** A student tells the time just spent, and the commands take the total. */
function commandOf(
  entry: ProgressEntry,
  { draft: { schedule }, now }: ToolContext,
): ScheduleCommand {
  const {
    task_class_id: goalId,
    task_ids: itemIds,
    progress,
    minutes_spent: spent,
    recall,
  } = entry;
  const report = { progress, minutesSpent: spent, minutesLeft: entry.minutes_left, recall };
  if (itemIds) return { type: 'ReportOnItems', itemIds, ...report };
  if (!goalId) throw new Refusal('invalid-input', 'Give task_class_id or task_ids.');

  const goal = goalOf(schedule, goalId);
  const before =
    goal.kind === 'habit'
      ? 0
      : sumOf(itemsInHand(schedule, goal, now), (item) => spentMinutes(schedule, item));
  // "The problem set is done" is said of this week's, not of the whole series.
  const endsRound = progress === 'done' && (goal.repeat ?? goal.beforeEachLesson);
  return {
    type: 'ReportOnGoal',
    goalId,
    ...report,
    minutesSpent: spent === undefined ? undefined : before + spent,
    ...(endsRound && { progress: undefined, minutesLeft: 0 }),
  };
}

function goalIdsOf({ task_class_id, task_ids }: ProgressEntry, { draft }: ToolContext): number[] {
  const ids = task_ids?.map((id) => itemOf(draft.schedule, id).classId) ?? [task_class_id ?? 0];
  return [...new Set(ids)];
}

function editOf(entry: ProgressEntry, context: ToolContext): Edit {
  const [command, words] = [commandOf(entry, context), wordingFor(context)];
  const goalIds = goalIdsOf(entry, context);
  const mark =
    entry.progress === 'done' || entry.progress === 'missed' ? words[entry.progress] : '';
  return {
    commands: [command],
    tell: ({ draft: { schedule }, now }) =>
      goalIds.map((id) => {
        const left = words.left(words.length(goalView(schedule, id, now).minutes_left));
        return words.recorded(goalOf(schedule, id).name, words.list([mark, left]));
      }),
  };
}

/** Whether work is left that has no place: it was missed, or there is more of it than before. */
function leavesWorkToPlan(
  entries: ProgressEntry[],
  { step, draft: { schedule } }: ToolContext,
): boolean {
  return (
    entries.some(({ progress }) => progress === 'missed') ||
    Object.values(schedule.items).some(
      (item) =>
        step &&
        item !== step.before.items[item.id] &&
        !schedule.placements[item.id] &&
        !schedule.progress[item.id],
    )
  );
}

export const logProgress = defineTool({
  name: 'log_progress',
  ...ACTIONS.log_progress,
  effect: 'write',
  run: ({ entries }, context) => {
    const edited = withEdits(
      context,
      entries.map((entry) => (present) => editOf(entry, present)),
    );
    return leavesWorkToPlan(entries, edited.context)
      ? planned(edited, { catch_up: true })
      : savedIfHarmless(edited);
  },
});
