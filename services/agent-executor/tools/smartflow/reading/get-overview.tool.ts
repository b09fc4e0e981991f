import { z } from 'zod';
import { groupBy } from '#collections';
import { goalOf, itemsOfGoal, type Schedule } from '#domain/schedule';
import { mapSliced } from '#platform/sliced';
import { sectionCountOf } from '#time/slots';
import { occupantsOn } from '../../../drafts/section-occupants';
import { defineTool } from '../../tool';
import { type TaskView, taskView } from '../positions/tasks';
import { Window } from '../positions/window';

function sectionsUsedOn(schedule: Schedule, date: string): number {
  const cells = occupantsOn(schedule, date).flatMap((occupant) =>
    Array.from({ length: sectionCountOf(occupant) }, (_, offset) => occupant.startSection + offset),
  );
  return new Set(cells).size;
}

function describeClass(schedule: Schedule, goalId: number): string {
  const { name, startDate, endDate, strategy, allowFillerCourse, excludedBlocks } = goalOf(
    schedule,
    goalId,
  );
  const terms = [`${startDate} to ${endDate}`, strategy];
  if (allowFillerCourse) terms.push('may use embeddable courses');
  if (excludedBlocks.length > 0) {
    terms.push(
      `not in sections ${excludedBlocks.map((block) => `${2 * block - 1}-${2 * block}`).join(', ')}`,
    );
  }
  return `Class ${goalId} "${name}" (${terms.join('; ')}):`;
}

function describeTask({ task_id, name, status, duration, slots: [slot] }: TaskView): string {
  const where = slot
    ? `day ${slot.day} (week ${slot.week}, weekday ${slot.day_of_week}), ${slot.slot_start}-${slot.slot_end}`
    : `${duration} sections`;
  return `- task ${task_id} "${name}": ${status}, ${where}`;
}

export const getOverview = defineTool({
  name: 'get_overview',
  description:
    'All classes and tasks of the draft with ids and places, and the window whose days other tools number from 1.',
  effect: 'read',
  isOnRequest: true,
  input: z.strictObject({}),
  run: async (_input, context) => {
    const { schedule } = context.draft;
    const window = new Window(context);
    const loads = await mapSliced(window.days, ({ date }) => sectionsUsedOn(schedule, date));
    const used = loads.reduce((sum, load) => sum + load, 0);
    const classes = context.goalIds.map((id) => ({
      heading: describeClass(schedule, id),
      tasks: itemsOfGoal(schedule, id).map((item) => taskView(context, window, item)),
    }));
    const byStatus = groupBy(
      classes.flatMap(({ tasks }) => tasks),
      ({ status }) => status,
    );

    const lines = [
      `Window: ${window.days.length} days from ${window.describeDay(window.numbered(1).date)}.`,
      `Sections: ${used} used, ${window.days.length * window.term.sections.length - used} free.`,
      `Sections used by day: ${loads.join(' ')}`,
      `Tasks: ${[...byStatus].map(([status, tasks]) => `${tasks.length} ${status}`).join(', ') || 'none'}.`,
      ...classes.flatMap(({ heading, tasks }) => [heading, ...tasks.map(describeTask)]),
    ];
    return { result: lines.join('\n') };
  },
});
