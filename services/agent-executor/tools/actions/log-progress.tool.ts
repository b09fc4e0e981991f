import { groupBy, sumOf } from '#collections';
import { ACTIONS, type ProgressEntry } from '#contracts/actions';
import { Refusal } from '#contracts/refusal';
import type { CommandOf } from '#contracts/schedule/commands';
import type { Item } from '#contracts/schedule/goal';
import { isSameEntry } from '#domain/by-id';
import { isSeries } from '#domain/goals/expansion/rounds';
import { viewOfGoal } from '#domain/goals/goal-views';
import { spentMinutes } from '#domain/goals/items';
import { currentItems, lateRoundOf } from '#domain/goals/progress/current-items';
import { goalOf, itemOf, type Schedule } from '#domain/schedule';
import { wordingFor } from '../../prompt/wording';
import { defineTool, type ToolContext } from '../tool';
import { type Edit, planned, savedIfHarmless, withEdits } from './outcome';

type Report = CommandOf<'ReportOnItems' | 'ReportOnGoal'>;

/** A student tells the time just spent, and the commands take the total. */
function commandOf(entry: ProgressEntry, { draft: { schedule }, now }: ToolContext): Report {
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
  const lateIds = lateRoundOf(schedule, goal, now).map(({ id }) => id);
  if (progress === 'done' && lateIds.length > 0)
    return { type: 'ReportOnItems', itemIds: lateIds, ...report };
  const before =
    goal.kind === 'habit'
      ? 0
      : sumOf(currentItems(schedule, goal, now), (item) => spentMinutes(schedule, item));
  // "The problem set is done" is said of this week's, not of the whole series.
  const endsRound = progress === 'done' && isSeries(goal);
  return {
    type: 'ReportOnGoal',
    goalId,
    ...report,
    minutesSpent: spent === undefined ? undefined : before + spent,
    ...(endsRound && { progress: undefined, minutesLeft: 0 }),
  };
}

/** The items that a command is about, before it is carried out. */
function itemsOf(command: Report, { draft: { schedule }, now }: ToolContext): Item[] {
  return command.type === 'ReportOnItems'
    ? command.itemIds.map((id) => itemOf(schedule, id))
    : currentItems(schedule, goalOf(schedule, command.goalId), now);
}

/** It names the round, day or chapter, so that the student sees which was taken. */
function sayRecorded(goalId: number, items: Item[], mark: string, context: ToolContext): string {
  const [words, { schedule }] = [wordingFor(context), context.draft];
  const goal = goalOf(schedule, goalId);
  const view = viewOfGoal(schedule, goalId, context.now);
  const { date, round, name = '' } = items.at(-1) ?? {};
  if (goal.kind === 'habit') {
    const days = items.length > 1 || !date ? '' : words.shortDay(date);
    return words.recorded(goal.name, days, mark || words.done);
  }
  const ofRound = isSeries(goal) ? view.rounds.find(({ key }) => key === round?.key) : undefined;
  const chapter = items.length === 1 && name !== goal.name ? name : '';
  const which = ofRound ? words.due(words.shortDay(ofRound.due_at.slice(0, 10))) : chapter;
  const { minutes_left: minutes } = ofRound ?? view;
  const left = minutes > 0 || !mark ? words.left(words.length(minutes)) : '';
  return words.recorded(goal.name, which, words.list([mark, left]));
}

function editOf(entry: ProgressEntry, context: ToolContext): Edit {
  const [command, words] = [commandOf(entry, context), wordingFor(context)];
  const itemsByGoal = groupBy(itemsOf(command, context), ({ classId }) => classId);
  const mark = entry.progress ? words[entry.progress] : '';
  return {
    commands: [command],
    tell: (edited) => [...itemsByGoal].map(([id, items]) => sayRecorded(id, items, mark, edited)),
  };
}

/** Whether work is left that has no place: it was missed, or there is more of it than before. */
function leavesWorkToPlan(entries: ProgressEntry[], before: ToolContext, after: Schedule): boolean {
  // A habit's day that was missed just lapses.
  const missed = entries
    .filter(({ progress }) => progress === 'missed')
    .flatMap((entry) => itemsOf(commandOf(entry, before), before));
  const isNewWork = (item: Item): boolean =>
    !after.placements[item.id] &&
    !after.progress[item.id] &&
    !isSameEntry(item, before.draft.schedule.items[item.id]);
  return missed.some(({ date }) => !date) || Object.values(after.items).some(isNewWork);
}

export const logProgress = defineTool({
  name: 'log_progress',
  ...ACTIONS.log_progress,
  effect: 'write',
  run: async ({ entries }, context) => {
    const edited = await withEdits(
      context,
      entries.map((entry) => (present) => editOf(entry, present)),
    );
    return leavesWorkToPlan(entries, context, edited.context.draft.schedule)
      ? planned(edited, { catch_up: true })
      : savedIfHarmless(edited);
  },
});
