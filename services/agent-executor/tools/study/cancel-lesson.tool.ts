import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { ChangeLesson } from '#contracts/schedule/course';
import { localDate, name, section } from '#contracts/values';
import { datesHeld } from '#domain/courses/lessons';
import type { Schedule } from '#domain/schedule';
import { defineTool } from '../tool';
import { savedChange } from './saved-change';

const lessonChoice = z.strictObject({
  date: localDate,
  course: name.optional(),
  section: section.optional(),
  move_to_date: localDate.optional(),
  move_to_section: section.optional(),
});

interface Match {
  eventId: number;
  label: string;
}

/** Cancelled lessons count too, so that one can be held on another day after all. */
function lessonNamed(schedule: Schedule, choice: z.infer<typeof lessonChoice>): Match {
  const thatDay = Object.values(schedule.courses).flatMap((course) => {
    const term = schedule.terms[course.termId];
    return course.lessons
      .filter(
        (lesson) =>
          term && datesHeld(term, { ...lesson, cancelled: undefined }).includes(choice.date),
      )
      .map(({ id, startSection, endSection }) => ({
        eventId: id,
        label: `"${course.name}" (sections ${startSection}-${endSection})`,
        isNamed:
          course.name.toLowerCase().includes(choice.course?.toLowerCase() ?? '') &&
          (choice.section === undefined ||
            (startSection <= choice.section && choice.section <= endSection)),
      }));
  });
  const [match, ...others] = thatDay.filter(({ isNamed }) => isNamed);
  if (match && others.length === 0) return match;

  const held = thatDay.map(({ label }) => label).join(', ') || 'no lessons';
  throw new Refusal(
    'lesson-not-found',
    `${match ? 'Which lesson?' : 'No such lesson.'} ${choice.date} has ${held}.`,
  );
}

export const cancelLesson = defineTool({
  name: 'cancel_lesson',
  description: 'Cancel or move one lesson of a course.',
  effect: 'write',
  input: lessonChoice,
  question: (choice, { saved }) => ({
    title: 'Change this lesson?',
    summary: `${lessonNamed(saved, choice).label} on ${choice.date}`,
  }),
  run: async (choice, { calls, caller, saved }) => {
    const { eventId, label } = lessonNamed(saved, choice);
    const { date, move_to_date, move_to_section } = choice;
    if (move_to_date === undefined && move_to_section === undefined) {
      const { displaced } = await calls.send(
        ChangeLesson,
        { event_id: eventId, cancelled: true },
        caller,
      );
      return savedChange(`Cancelled ${label} on ${date}.`, { displaced });
    }
    const target = {
      event_id: eventId,
      cancelled: false,
      date: move_to_date,
      start_section: move_to_section,
    };
    const { displaced, clashes, start_section } = await calls.send(ChangeLesson, target, caller);
    return savedChange(
      `Moved ${label} from ${date} to ${move_to_date ?? date}, section ${start_section}.`,
      { displaced, clashes },
    );
  },
});
