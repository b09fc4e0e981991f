import { isDeepStrictEqual } from 'node:util';
import type { GoalUpdate, ItemInput } from '#contracts/schedule/goal-calls';
import type { GoalEntry, GoalChanges } from '#contracts/schedule/goal-commands';
import { givenTimeOf } from '#contracts/schedule/time';
import { embeddedTimeOf } from '#domain/goals/goal-views';
import { requestedDate } from './requested-slot';
import type { Schedule } from '#domain/schedule';

/** An item without a time stays where it is, since SmartFlow's clients send `null` for all. */
function placeOf(schedule: Schedule, { id, embedded_time: at }: ItemInput): GoalEntry['place'] {
  if (!at) return undefined;
  const shown = embeddedTimeOf(schedule, id ?? 0);
  if (isDeepStrictEqual({ ...shown, ...at }, shown)) return undefined;

  // A client that changes the sections of what it was shown sends the old clock times along.
  const hasOldTimes = at.start_time === shown?.start_time && at.end_time === shown?.end_time;
  const hasNewSections =
    at.section_from !== shown?.section_from || at.section_to !== shown?.section_to;
  const sections = { start_section: at.section_from, end_section: at.section_to };
  const isBySections = hasOldTimes && hasNewSections && at.section_from !== undefined;
  return {
    date: requestedDate(schedule, at),
    time: givenTimeOf(isBySections ? sections : { ...at, ...sections }),
  };
}

function entryOf(schedule: Schedule, item: ItemInput): GoalEntry {
  return {
    itemId: item.id || undefined,
    order: item.order ?? undefined,
    name: item.content,
    minutes: item.minutes ?? undefined,
    duration: item.duration ?? undefined,
    place: placeOf(schedule, item),
  };
}

/** A request's goal in the domain's words. A `config` that is given is given whole. */
export function goalChangesOf(schedule: Schedule, input: GoalUpdate): GoalChanges {
  const { config } = input;
  return {
    name: input.name,
    kind: input.kind,
    priority: input.priority,
    courseId: input.course_id,
    startDate: input.start_date,
    endDate: input.end_date,
    mode: input.mode,
    strategy: config?.strategy,
    totalSlots: config?.total_slots,
    allowFillerCourse: config && (config.allow_filler_course ?? false),
    excludedBlocks: config && (config.excluded_slots ?? []),
    minutes: input.minutes ?? undefined,
    isForSimilar: input.for_similar,
    ownEstimate: input.own_estimate,
    dueAt: input.due_at,
    notBefore: input.not_before,
    repeat: input.repeat,
    beforeEachLesson: input.before_each_lesson,
    examMinutes: input.exam_minutes ?? undefined,
    hasReviews: input.reviews ?? undefined,
    entries: input.items === null ? [] : input.items?.map((item) => entryOf(schedule, item)),
    rounds: input.rounds?.map(({ key, due_at }) => ({ key, dueAt: due_at })),
  };
}
