import type { GoalSlack } from '#contracts/planning/insight';
import { USUAL_SECTION_MINUTES } from '#contracts/values';
import { goalOf, type Schedule } from '#domain/schedule';
import type { Slack } from '#planner';
import type { FramedProblem } from './problem-of';

export function slackViewsOf(
  schedule: Schedule,
  { problem }: FramedProblem,
  slacks: readonly Slack[],
): GoalSlack[] {
  return slacks.map(({ goalId, neededMinutes, usableMinutes, status }) => {
    const { name, endDate } = goalOf(schedule, goalId);
    const open =
      problem.goals.find(({ id }) => id === goalId)?.items.filter(({ isFixed }) => !isFixed) ?? [];
    const sections = open.reduce(
      (sum, { length }) =>
        sum + ('sections' in length ? length.sections : length.minutes / USUAL_SECTION_MINUTES),
      0,
    );
    const needed = Math.ceil(sections);
    const usable = Math.floor((needed * usableMinutes) / neededMinutes);
    return {
      task_class_id: goalId,
      name,
      end_date: endDate,
      needed_minutes: neededMinutes,
      usable_minutes: usableMinutes,
      needed_sections: needed,
      usable_sections: usable,
      slack_sections: usable - needed,
      status,
    };
  });
}
