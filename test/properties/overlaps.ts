// The no-overlap rule, written cell by cell and without the domain's code, to judge that code by.
const DAY_MS = 86_400_000;

const cellsOf = (date, { startSection, endSection }) =>
  Array.from(
    { length: endSection - startSection + 1 },
    (_, index) => `${date}#${startSection + index}`,
  );

function datesOf(term, { week, dayOfWeek, cancelled, moved }) {
  const days = (week - 1) * 7 + dayOfWeek - 1;
  const own = new Date(Date.parse(term.startDate) + days * DAY_MS).toISOString().slice(0, 10);
  if (cancelled) return [];
  if (moved) return [own];
  const special = [...term.daysOff, ...term.makeUpDays.map(({ date }) => date)];
  const repeats = term.makeUpDays.filter((day) => day.week === week && day.dayOfWeek === dayOfWeek);
  return [...(special.includes(own) ? [] : [own]), ...repeats.map(({ date }) => date)];
}

function lessonCells({ terms, courses }, embeddable) {
  const cells = Object.values(courses)
    .filter((course) => course.embeddable === embeddable)
    .flatMap(({ termId, lessons }) =>
      lessons.flatMap((lesson) =>
        datesOf(terms[termId], lesson).flatMap((date) => cellsOf(date, lesson)),
      ),
    );
  return new Set(cells);
}

function meetsAppointment({ terms, calendarEvents }, { termId, date, startSection, endSection }) {
  const bells = terms[termId].sections.slice(startSection - 1, endSection);
  return Object.values(calendarEvents).some(({ start, end }) =>
    bells.some((bell) => start < `${date}T${bell.end}:00` && `${date}T${bell.start}:00` < end),
  );
}

/** The ids of the items that overlap something other than their host, and how many are hosted. */
export function judgeOverlaps(schedule) {
  const taken = lessonCells(schedule, false);
  const hosting = lessonCells(schedule, true);
  const verdict = { overlapping: [], hostedCount: 0 };

  for (const [itemId, placement] of Object.entries(schedule.placements)) {
    const cells = cellsOf(placement.date, placement);
    const hosted = cells.filter((cell) => hosting.has(cell));
    const sticksOut = hosted.length > 0 && hosted.length < cells.length;
    if (
      sticksOut ||
      cells.some((cell) => taken.has(cell)) ||
      meetsAppointment(schedule, placement)
    ) {
      verdict.overlapping.push(itemId);
    }
    if (hosted.length > 0) verdict.hostedCount++;
    for (const cell of cells) taken.add(cell);
  }
  return verdict;
}
