import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { groupBy } from '../../../dist/libs/collections.js';
import { addDays } from '../../../dist/libs/time/dates.js';
import { DAY_MINUTES as DAY } from '../../../dist/libs/time/span.js';
import { listOf, median, rounded } from '../numbers.mjs';
import { enrolled, students, WEEKS } from '../students.mjs';
import { earliestDeadlineFirst } from './earliest-deadline-first.mjs';
import { timed } from './measure.mjs';
import { chosenStudents, fallsIll, framedOf, getsShift, planner, plans } from './terms.mjs';

const THIS_FILE = fileURLToPath(import.meta.url);
const TERM_COUNTS = [1, 2, 4, 8];
const IDS_PER_TERM = 10_000;

const countOf = ({ goals }) => goals.flatMap(({ items }) => items).length;

/** The CPU time to state the problem and solve it. Saving is not counted. */
function timedPlan(life) {
  const framing = timed(() => framedOf(life));
  const solving = timed(() => planner(framing.result.problem));
  plans(life, () => solving.result);
  return framing.cpuMs + solving.cpuMs;
}

function timesOf(student) {
  const life = enrolled(student);
  const items = countOf(framedOf(life).problem);
  const baseline = timed(() => earliestDeadlineFirst(framedOf(life).problem)).cpuMs;
  const term = timedPlan(life);
  getsShift(life);
  const shift = timedPlan(life);
  fallsIll(life);
  return {
    items,
    'EDF ms': baseline,
    'term ms': term,
    'new shift ms': shift,
    'illness ms': timedPlan(life),
  };
}

/** The engineer's term, so many times in a row. */
function termsInARow(count) {
  const { calendar, busy, goals, ...rest } = framedOf(enrolled(students(1)[0])).problem;
  const later = (term, { start, end }) => ({
    start: start + term * WEEKS * 7 * DAY,
    end: end + term * WEEKS * 7 * DAY,
  });
  const laterItem = (term, { id, window, deadline, idealDate, review, ...item }) => ({
    ...item,
    id: id + term * IDS_PER_TERM,
    window: later(term, window),
    deadline: deadline && deadline + term * WEEKS * 7 * DAY,
    idealDate: idealDate && addDays(idealDate, term * WEEKS * 7),
    review: review && { ...review, afterId: review.afterId + term * IDS_PER_TERM },
  });
  const [first] = calendar;
  return {
    ...rest,
    calendar: listOf(calendar.length + (count - 1) * WEEKS * 7, (day) => ({
      date: addDays(first.date, day),
      midnight: first.midnight + day * DAY,
      weekday: ((first.weekday - 1 + day) % 7) + 1,
      week: 0,
      sections: [],
      parts: [],
    })),
    busy: listOf(count, (term) => busy.map((one) => later(term, one))).flat(),
    goals: listOf(count, (term) =>
      goals.map((goal) => ({
        ...goal,
        id: goal.id + term * IDS_PER_TERM,
        items: goal.items.map((item) => laterItem(term, item)),
      })),
    ).flat(),
  };
}

/** Medians over the seeds in a thread that has planned before; then each size in a process of its own. */
export function reportSpeed(options) {
  const chosen = chosenStudents(options);
  chosen.slice(0, 3).forEach(timesOf);
  console.table(
    [...groupBy(chosen, ({ name }) => name)].map(([name, own]) => {
      const runs = own.map(timesOf);
      const figures = Object.keys(runs[0]).map((figure) => [
        figure,
        rounded(median(runs.map((run) => run[figure]))),
      ]);
      return {
        name,
        ...Object.fromEntries(figures),
        'slowest term ms': rounded(Math.max(...runs.map((run) => run['term ms']))),
      };
    }),
  );
  console.table(
    TERM_COUNTS.map((count) =>
      JSON.parse(execFileSync(process.execPath, [THIS_FILE, String(count)])),
    ),
  );
}

if (process.argv[1] === THIS_FILE) {
  planner(termsInARow(1));
  const problem = termsInARow(Number(process.argv[2]));
  const { result, cpuMs } = timed(() => planner(problem));
  const items = countOf(problem);
  const peakMb = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(
    JSON.stringify({
      items,
      'left out': result.score[0],
      'CPU ms': rounded(cpuMs),
      'per item': rounded(cpuMs / items),
      'peak MB': peakMb,
    }),
  );
}
