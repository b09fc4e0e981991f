import { groupBy } from '../../../dist/libs/collections.js';
import { solve } from '../../../dist/libs/planner/index.js';
import { entriesOf } from '../../../dist/libs/planning/standing.js';
import { dateOfMinute } from '../../../dist/libs/time/span.js';
import { sum } from '../numbers.mjs';
import { enrolled } from '../students.mjs';
import { earliestDeadlineFirst } from './earliest-deadline-first.mjs';
import { chosenStudents, fallsIll, planner, plans } from './terms.mjs';

const LAST_MINUTE = 12 * 60;
const SOLVERS = { planner, EDF: earliestDeadlineFirst };
/** The daily limit under which a student's work no longer fits. */
const TOO_LITTLE = { engineer: 120, undergraduate: 90, candidate: 180 };

const minutesOf = (entries) => sum(entries.map(({ item }) => item.minutes));

function measure({ schedule, now }) {
  const open = entriesOf(schedule, now).filter(({ state }) => state === 'open');
  const placed = open.filter(({ standing }) => standing === 'placed');
  const days = groupBy(placed, ({ span }) => dateOfMinute(span.start));
  const isLate = ({ goal, span, deadline }) =>
    goal.kind === 'assignment' && span.end > deadline - LAST_MINUTE;
  return {
    'minutes left out': minutesOf(open) - minutesOf(placed),
    'last-minute minutes': minutesOf(placed.filter(isLate)),
    'heaviest day': Math.max(...[...days.values()].map(minutesOf)),
  };
}

function live(student, solver) {
  const life = enrolled(student);
  plans(life, solver);
  const first = measure(life);
  fallsIll(life);
  const ahead = new Set(
    entriesOf(life.schedule, life.now).flatMap(({ item, standing }) =>
      standing === 'placed' ? item.id : [],
    ),
  );
  const moved = plans(life, solver).filter(({ itemId }) => ahead.has(itemId)).length;

  const overfull = enrolled(student);
  overfull.does({
    type: 'ChangeSettings',
    changes: { maxMinutesPerDay: TOO_LITTLE[student.name] },
  });
  plans(overfull, solver === planner ? solve : solver);
  const { 'minutes left out': leftOut } = measure(overfull);
  const prefixed = (prefix, figures) =>
    Object.entries(figures).map(([name, value]) => [`${prefix}: ${name}`, value]);
  return Object.fromEntries([
    ...prefixed('first plan', first),
    ...prefixed('after illness', { ...measure(life), 'items moved': moved }),
    ...prefixed('overfull', { 'minutes left out': leftOut }),
  ]);
}

/** Means over the seeds, and in how many runs the planner is worse than the baseline. */
export function reportBesideEdf(options) {
  for (const [name, own] of groupBy(chosenStudents(options), (student) => student.name)) {
    const runs = own.map((student) =>
      Object.values(SOLVERS).map((solver) => live(student, solver)),
    );
    const meanOf = (side, figure) =>
      Math.round(sum(runs.map((run) => run[side][figure])) / runs.length);
    console.log(`${name}, ${runs.length} seeds`);
    console.table(
      Object.keys(runs[0][0]).map((figure) => ({
        figure,
        planner: meanOf(0, figure),
        EDF: meanOf(1, figure),
        'worse in': runs.filter(([ours, theirs]) => ours[figure] > theirs[figure]).length,
      })),
    );
  }
}
