import { groupBy, range, sumOf } from '#collections';
import type { AgendaDay } from '#contracts/schedule/agenda';
import type { Todo } from '#contracts/todos/todo';
import { comingArrangements } from '#domain/courses/course-views';
import { editsBetween } from '#domain/drafts/receipt';
import { plannedMinutes } from '#domain/goals/items';
import { unfinishedWork, withoutRuledOut } from '#domain/goals/work';
import { describeRule } from '#domain/rules/rule-views';
import { localNow, type Schedule, termNearest, todayOf } from '#domain/schedule';
import { settingsOf } from '#domain/study-settings';
import { hasSections } from '#domain/terms/default-term';
import { bellsOn } from '#domain/time/bells';
import { eventSpansOn } from '#domain/time/event-spans';
import { agenda } from '#domain/views/agenda';
import { estimateTokens } from '#llm/token-counter';
import { addDays, dayOfWeekOf } from '#time/dates';
import { clockTimeOf, dateOfMinute, type LocalMinute } from '#time/span';
import { holdsDate, lastDateOf, weekOf } from '#time/weeks';
import type { Situation } from '../drafts/situation';
import { linesOf } from './agenda-lines';
import { WORDINGS } from './wording';

const DAYS_SHOWN = 7;
/** Of each list. `get_state` has the rest. */
const MAX_LISTED = 30;
const DAYS_OF_LATER_EVENTS = 120;
const MAX_TEXT_LENGTH = 160;

const words = WORDINGS.en;
const dated = (date: string): string => `${words.weekday(dayOfWeekOf(date))} ${date}`;
const timed = (minute: LocalMinute): string =>
  `${dated(dateOfMinute(minute))} ${clockTimeOf(minute)}`;

function listed(lines: string[], limit: number): string[] | undefined {
  const shown = lines
    .slice(0, limit)
    .map((line) => Array.from(line).slice(0, MAX_TEXT_LENGTH).join(''));
  if (lines.length > limit) shown.push(words.more(lines.length - limit));
  return shown.length > 0 ? shown : undefined;
}

function termOf(schedule: Schedule, today: string): object {
  const term = termNearest(schedule, today);
  const bells = bellsOn(schedule, today).map(({ start, end }) => `${start}-${end}`);
  return {
    dates: `${term.startDate} to ${lastDateOf(term)}`,
    this_week: holdsDate(term, today) ? weekOf(term, today) : undefined,
    ...(hasSections(term) && { sections: bells.join(' '), day_parts: term.dayParts }),
  };
}

function courseLines(schedule: Schedule, today: string): string[] {
  return Object.values(schedule.courses).flatMap((course) => {
    const times = comingArrangements(schedule, course, today).map(
      (one) => `${words.weekday(one.day_of_week)} ${one.start_time}-${one.end_time}`,
    );
    return times.length > 0
      ? [`${course.id}: ${course.name}, ${[...new Set(times)].join(', ')}`]
      : [];
  });
}

/** Each unfinished goal, the nearest deadline first. */
function workLines(schedule: Schedule, now: Date): string[] {
  const wanted = withoutRuledOut(schedule, unfinishedWork(schedule, now), todayOf(schedule, now));
  return [...groupBy(wanted, ({ goal }) => goal)]
    .map(([{ id, name, kind = 'chapters', priority, repeat }, work]) => {
      const due = Math.min(...work.map(({ deadline, window }) => deadline ?? window.end - 1));
      const unplaced = work.filter(({ item }) => !schedule.placements[item.id]).length;
      const text = words.list([
        `${id}: ${name}`,
        kind,
        `${sumOf(work, ({ item }) => plannedMinutes(schedule, item))} min left`,
        repeat ?? '',
        kind === 'habit' ? '' : words.due(timed(due)),
        priority ? `${priority} priority` : '',
        unplaced > 0 ? `${unplaced} of ${work.length} tasks unplaced` : '',
      ]);
      return { due, text };
    })
    .sort((a, b) => a.due - b.due)
    .map(({ text }) => text);
}

function todoLines(schedule: Schedule, todos: readonly Todo[]): string[] {
  return todos
    .filter(({ completedAt }) => completedAt === null)
    .sort((a, b) => Date.parse(a.deadlineAt ?? '9999') - Date.parse(b.deadlineAt ?? '9999'))
    .map(({ id, title, deadlineAt }) =>
      words.list([
        `${id}: ${title}`,
        deadlineAt ? words.due(timed(localNow(schedule, new Date(deadlineAt)))) : '',
      ]),
    );
}

/** The next time of each event that the days shown do not have. */
function laterEventLines(schedule: Schedule, shown: AgendaDay[], from: string): string[] {
  const known = new Set(shown.flatMap(({ events }) => events.map(({ event_id }) => event_id)));
  const later = range(0, DAYS_OF_LATER_EVENTS)
    .flatMap((days) => eventSpansOn(schedule, addDays(from, days)))
    .filter(({ event }) => !known.has(event.id));
  return [...groupBy(later, ({ event }) => event).values()]
    .flatMap((all) => all.slice(0, 1))
    .map(
      ({ event: { id, title, allDay }, span }) =>
        `${id}: ${title}, ${allDay ? dated(dateOfMinute(span.start)) : timed(span.start)}`,
    );
}

function studyOf(schedule: Schedule): object {
  const { hours, maxMinutesPerDay, maxSessionMinutes } = settingsOf(schedule);
  return {
    hours: hours.map(
      ({ start, end, daysOfWeek }) =>
        `${start}-${end}${daysOfWeek ? ` on ${daysOfWeek.join()}` : ''}`,
    ),
    max_minutes_per_day: maxMinutesPerDay ?? undefined,
    max_session_minutes: maxSessionMinutes,
  };
}

/** What a request cannot do without: it is never left out, and no summary can lose it. */
function essentials({ now, saved, draft, conversation }: Situation): object {
  const [{ schedule }, { run, goalIds }] = [draft, conversation];
  return {
    now: timed(localNow(schedule, now)),
    term: termOf(schedule, todayOf(schedule, now)),
    rules: Object.values(schedule.rules).map(
      ({ id, rule }) => `${id}: ${describeRule(schedule, rule)}`,
    ),
    chosen_work_ids: goalIds.length > 0 ? goalIds : undefined,
    unsaved_changes: draft.changes.length + editsBetween(saved, schedule).length,
    approved_plan: run?.plan,
    draft_repaired_because: run?.clashes.length ? run.clashes : undefined,
  };
}

export type StateDetail = [name: string, value: unknown];

/** What spares the model a look-up, the most useful first. */
export function stateDetails(
  schedule: Schedule,
  now: Date,
  todos: readonly Todo[],
  maxListed = MAX_LISTED,
): StateDetail[] {
  const today = todayOf(schedule, now);
  const { days: shown } = agenda(schedule, today, addDays(today, DAYS_SHOWN - 1), now, todos);
  const dayLines = (day: AgendaDay): string[] =>
    linesOf(day, words).map(({ text, ref }) => `[${ref}] ${text}`);
  return [
    ['work', listed(workLines(schedule, now), maxListed)],
    ['courses', listed(courseLines(schedule, today), maxListed)],
    ['todos', listed(todoLines(schedule, todos), maxListed)],
    ['study', studyOf(schedule)],
    ...shown.map((day): StateDetail => [dated(day.date), listed(dayLines(day), maxListed) ?? []]),
    [
      'later_events',
      listed(laterEventLines(schedule, shown, addDays(today, DAYS_SHOWN)), maxListed),
    ],
  ];
}

/** The facts that go with every request. Details are left out whole, once `maxTokens` is used up. */
export function stateBlock(
  situation: Situation,
  details: StateDetail[],
  maxTokens = Infinity,
): string {
  const state: Record<string, unknown> = { ...essentials(situation) };
  let tokens = 0;
  for (const [name, value] of details) {
    const size = estimateTokens(JSON.stringify({ [name]: value }));
    if (tokens + size > maxTokens) continue;
    tokens += size;
    state[name] = value;
  }
  // Escaped, so that a name cannot close the tag.
  return `<state>${JSON.stringify(state).replaceAll('<', '\\u003c')}</state>`;
}
