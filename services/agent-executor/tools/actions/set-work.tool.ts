import { ACTIONS, type WorkEntry } from '#contracts/actions';
import type { Goal, GoalKind } from '#contracts/schedule/goal';
import type { GoalChanges } from '#contracts/schedule/goal-commands';
import { isSeries } from '#domain/goals/expansion/rounds';
import { kindOfGoal } from '#domain/goals/goal-fields';
import { viewOfGoal } from '#domain/goals/goal-views';
import { currentItems, lateRoundOf } from '#domain/goals/progress/current-items';
import { openWork, unfinishedWork } from '#domain/goals/work';
import { goalOf, localNow, type Schedule } from '#domain/schedule';
import { sayRepetition } from '#language/dates/say-date';
import { clockTimeOf } from '#time/span';
import { wordingFor } from '../../prompt/wording';
import { defineTool, type ToolContext } from '../tool';
import { END_OF_DAY, instantOfLocalTime, isDate, needed, USUAL_HOUR } from './given';
import { drafted, type Edit, planned, withEdits } from './outcome';

/** For work, or a topic, of which nobody has said how long it takes. */
const USUAL_MINUTES = 60;

function kindOfEntry({ kind, topics, repeat, due }: WorkEntry): GoalKind {
  if (kind) return kind;
  if (topics?.length) return 'chapters';
  return repeat && !due ? 'habit' : 'assignment';
}

function datesOf(
  schedule: Schedule,
  kind: GoalKind,
  { due, not_before }: WorkEntry,
  stored?: Goal,
): GoalChanges {
  if (kind === 'habit') return { startDate: not_before?.slice(0, 10), endDate: due?.slice(0, 10) };
  // An exam that is moved to another day keeps its hour.
  const examHour = stored?.dueAt
    ? clockTimeOf(localNow(schedule, new Date(stored.dueAt)))
    : USUAL_HOUR;
  return {
    dueAt: due && instantOfLocalTime(schedule, due, kind === 'exam' ? examHour : END_OF_DAY),
    notBefore: not_before && instantOfLocalTime(schedule, not_before),
  };
}

/** Topics share the length that is given for them all. */
function lengthsOf(
  kind: GoalKind,
  { name = '', topics, minutes }: WorkEntry,
  isNew: boolean,
): GoalChanges {
  const listed = topics?.length ? topics : kind === 'chapters' && isNew ? [name] : undefined;
  const usual = isNew ? USUAL_MINUTES : undefined;
  if (!listed || kind === 'assignment' || kind === 'habit') return { minutes: minutes ?? usual };
  const each = minutes ? Math.ceil(minutes / listed.length) : usual;
  return { entries: listed.map((topic) => ({ name: topic, minutes: each })) };
}

function changesOf(schedule: Schedule, entry: WorkEntry, stored?: Goal): GoalChanges {
  const kind = stored ? kindOfGoal(stored) : kindOfEntry(entry);
  return {
    name: entry.name,
    kind,
    priority: entry.priority,
    courseId: entry.course_id,
    repeat: entry.repeat,
    beforeEachLesson: entry.before_each_lesson,
    ...datesOf(schedule, kind, entry, stored),
    ...lengthsOf(kind, entry, !stored),
  };
}

/** A new deadline alone moves only one round of a series. */
function forOneRound(changes: GoalChanges, goal: Goal, { draft, now }: ToolContext): GoalChanges {
  const { dueAt, ...rest } = changes;
  if (!dueAt || !isSeries(goal) || changes.repeat) return changes;
  const [late] = lateRoundOf(draft.schedule, goal, now);
  const [next] = currentItems(draft.schedule, goal, now);
  // A date after the next deadline extends that one.
  const { round } = (late && dueAt < (next?.round?.dueAt ?? '') ? late : next) ?? {};
  return round ? { ...rest, rounds: [{ key: round.key, dueAt }] } : changes;
}

function detailsOf(context: ToolContext, goalId: number): string {
  const [words, { schedule }] = [wordingFor(context), context.draft];
  const goal = goalOf(schedule, goalId);
  const { kind, minutes, repeat } = goal;
  const dueAt = currentItems(schedule, goal, context.now)[0]?.round?.dueAt ?? goal.dueAt;
  const due = dueAt ? words.moment(localNow(schedule, new Date(dueAt))) : '';
  return words.list([
    words.length(minutes ?? viewOfGoal(schedule, goalId, context.now).minutes_left),
    due && kind !== 'exam' ? words.due(due) : due,
    repeat ? sayRepetition(repeat, words.language) : '',
    goal.beforeEachLesson ? words.beforeEachLesson : '',
    kind === 'habit' ? words.until(words.shortDay(goal.endDate)) : '',
    words.priorities[goal.priority ?? 'normal'],
  ]);
}

function editOf(entry: WorkEntry, context: ToolContext): Edit {
  const [words, { schedule }] = [wordingFor(context), context.draft];
  if (entry.id === undefined && !entry.delete) {
    const goal = { ...changesOf(schedule, entry), name: needed(entry.name, 'name') };
    return {
      commands: [{ type: 'AddGoal', goal }],
      tell: (edited) => [
        words.added(goal.name, detailsOf(edited, edited.draft.schedule.lastIds.goal)),
        entry.minutes
          ? ''
          : words.assumedLength(words.length(USUAL_MINUTES * (entry.topics?.length ?? 1))),
        goal.kind === 'exam' && isDate(entry.due ?? '') ? words.assumedHour(USUAL_HOUR) : '',
      ],
    };
  }
  const stored = goalOf(schedule, needed(entry.id, 'id'));
  if (entry.delete) {
    return {
      commands: [{ type: 'DeleteGoal', goalId: stored.id }],
      tell: () => [words.deleted(stored.name)],
    };
  }
  return {
    commands: [
      {
        type: 'ChangeGoal',
        goalId: stored.id,
        changes: forOneRound(changesOf(schedule, entry, stored), stored, context),
      },
    ],
    tell: (edited) => [words.changed(entry.name ?? stored.name, detailsOf(edited, stored.id))],
  };
}

/** The sittings of overdue work lie in the past, where only catching up reaches them. */
function extendsOverdue(before: Schedule, after: Schedule, now: Date): boolean {
  const openIds = new Set(openWork(after, now).map(({ item }) => item.id));
  return unfinishedWork(before, now).some(
    ({ item, state }) => state === 'overdue' && openIds.has(item.id),
  );
}

export const setWork = defineTool({
  name: 'set_work',
  ...ACTIONS.set_work,
  effect: 'draft',
  run: async ({ work }, context) => {
    const edited = await withEdits(
      context,
      work.map((entry) => (present) => editOf(entry, present)),
    );
    const [before, after] = [context.draft.schedule, edited.context.draft.schedule];
    if (extendsOverdue(before, after, context.now)) return planned(edited, { catch_up: true });
    const goalIds = Object.values(after.goals)
      .filter(({ id }) => !before.goals[id] || work.some((entry) => entry.id === id))
      .map(({ id }) => id);
    return drafted(edited, goalIds);
  },
});
