// The no-overlap rule, written minute by minute and without the domain's code, to judge that code by.
import { DateTime } from 'luxon';

const DAY = 1440;
const midnightOf = (date) => Date.parse(date) / 60_000;
const dateAt = (minute) => new Date(minute * 60_000).toISOString().slice(0, 10);
const minuteOf = (date, time) => Date.parse(`${date}T${time}Z`) / 60_000;

/** The midnight at which each day of the term's weeks starts. */
function daysOf({ startDate, weeks }) {
  const weekday = new Date(startDate).getUTCDay() || 7;
  const first = midnightOf(startDate) - (weekday >= 6 ? 0 : weekday - 1) * DAY;
  return Array.from({ length: weeks * 7 }, (_, index) => dateAt(first + index * DAY));
}

function termNear({ terms }, date) {
  const distanceTo = (term) =>
    Math.max(
      0,
      midnightOf(term.startDate) - midnightOf(date),
      midnightOf(date) - midnightOf(daysOf(term).at(-1)),
    );
  return Object.values(terms).toSorted((a, b) => distanceTo(a) - distanceTo(b))[0];
}

function spanOf(term, date, { times, startSection, endSection }) {
  const { sections } =
    term.pastBells?.find(({ until }) => date <= until) ??
    term.otherBells?.find(({ from, to }) => from <= date && date <= to) ??
    term;
  const { start, end } = times ?? {
    start: sections[startSection - 1].start,
    end: sections[endSection - 1].end,
  };
  return [minuteOf(date, start), minuteOf(date, end) + (end <= start ? DAY : 0)];
}

function datesOf(term, lesson) {
  const dayIn = ({ week, dayOfWeek }) =>
    daysOf(term)
      .slice(week * 7 - 7, week * 7)
      .find((date) => new Date(date).getUTCDay() === dayOfWeek % 7);
  const own = lesson.date ?? dayIn(lesson);
  if (lesson.cancelled || !own || (!lesson.date && own < term.startDate)) return [];
  if (lesson.moved) return [own];
  const special = [...term.daysOff, ...term.makeUpDays.map(({ date }) => date)];
  const repeats = term.makeUpDays.filter((day) => dayIn(day) === own).map(({ date }) => date);
  return [...(special.includes(own) ? [] : [own]), ...repeats];
}

export function lessonSpans({ terms, courses }) {
  return Object.values(courses).flatMap(({ termId, lessons, embeddable }) =>
    lessons.flatMap((lesson) =>
      datesOf(terms[termId], lesson).map((date) => ({
        id: lesson.id,
        date,
        embeddable,
        span: spanOf(terms[termId], date, lesson),
      })),
    ),
  );
}

export function itemSpans(schedule) {
  return Object.entries(schedule.placements).map(([id, slot]) => ({
    id: Number(id),
    isDone: schedule.progress[id] === 'done',
    isByClock: slot.times !== undefined,
    span: spanOf(termNear(schedule, slot.date), slot.date, slot),
  }));
}

/** The commands make single events, and daily ones with a count. */
function eventSpans({ calendarEvents }, zone) {
  return Object.values(calendarEvents).flatMap(
    ({ start, end, timeZone, rrule, excludedStarts }) => {
      const [first, last] = [start, end].map((time) => DateTime.fromISO(time, { zone: timeZone }));
      const local = (time) =>
        time.setZone(zone).setZone('utc', { keepLocalTime: true }).toMillis() / 60_000;
      return Array.from({ length: Number(rrule?.split('COUNT=')[1] ?? 1) }, (_, days) =>
        DateTime.fromISO(start, { zone: 'utc' }).plus({ days }).toFormat("yyyy-MM-dd'T'HH:mm:ss"),
      )
        .filter((wall) => !excludedStarts.includes(wall))
        .map((wall) => DateTime.fromISO(wall, { zone: timeZone }))
        .map((from) => [local(from), local(from.plus(last - first))]);
    },
  );
}

const meet = ([start, end], [otherStart, otherEnd]) => start < otherEnd && otherStart < end;

/** The ids of the open items that share a minute with something other than a host, and how many are hosted. */
export function judgeOverlaps(schedule) {
  const lessons = lessonSpans(schedule);
  const items = itemSpans(schedule).filter(({ isDone }) => !isDone);
  const verdict = { overlapping: [], hostedCount: 0 };

  for (const { id, span } of items) {
    const met = lessons.filter((lesson) => meet(lesson.span, span));
    const isInHost = (minute) =>
      met.some((lesson) => lesson.embeddable && meet(lesson.span, [minute, minute + 1]));
    const isHosted =
      met.every(({ embeddable }) => embeddable) && isInHost(span[0]) && isInHost(span[1] - 1);
    const others = [
      ...items.filter((other) => other.id !== id).map((other) => other.span),
      ...eventSpans(schedule, termNear(schedule, dateAt(span[0])).timeZone),
    ];
    if ((met.length > 0 && !isHosted) || others.some((other) => meet(other, span)))
      verdict.overlapping.push(id);
    if (isHosted) verdict.hostedCount++;
  }
  return verdict;
}
