import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Model } from '../../../dist/libs/planner/model/model.js';
import { Board, spacingOf } from '../../../dist/libs/planner/search/board.js';
import { listOf, rounded } from '../numbers.mjs';
import { enrolled } from '../students.mjs';
import { timed } from './measure.mjs';
import { chosenStudents, framedOf, planner } from './terms.mjs';

const SCRIPT = fileURLToPath(new URL('students-cpsat.py', import.meta.url));
const TIME_FACTOR = 100;

/** The planner's own options and costs for a first plan, with times counted from the calendar's start. */
function modelOf(problem, plan) {
  const board = new Board(new Model(problem));
  const { pieces, days, model } = board;
  const origin = model.day(0).midnight;
  const starts = new Map(plan.places.map(({ itemId, span }) => [itemId, span.start - origin]));
  const weeks = [...new Set(days.map(({ week }) => week))];
  return {
    rest: model.settings.breakMinutes,
    weeks: weeks.map(({ loadCost }) => loadCost),
    days: days.map((day) => ({
      week: weeks.indexOf(day.week),
      limit: day.limit,
      square: (day.shapeAt(2) - 2 * day.shapeAt(1)) / 2,
      linear: (4 * day.shapeAt(1) - day.shapeAt(2)) / 2,
    })),
    pieces: pieces.map((piece) => ({
      minutes: piece.item.minutes,
      ours: starts.get(piece.item.id),
      options: piece.options
        .flat()
        .map(({ day, first, last }) => [day, first - origin, last - origin]),
      dayCosts: days.map((_, day) => board.shapeOn(piece, day)),
      leader: pieces.indexOf(piece.leader),
      leastGap: piece.item.review ? 1 : 0,
      gapCosts: listOf(days.length, (gap) =>
        piece.item.review && gap === 0 ? 0 : spacingOf(piece, gap),
      ),
    })),
  };
}

function race(student, { python }) {
  const { problem } = framedOf(enrolled(student));
  const { result: plan, cpuMs } = timed(() => planner(problem));
  const seconds = (TIME_FACTOR * cpuMs) / 1000;
  const { stdout } = spawnSync(python, [SCRIPT, String(seconds)], {
    input: JSON.stringify(modelOf(problem, plan)),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const theirs = JSON.parse(stdout);
  const shape = plan.score[3];
  if (Math.abs(theirs.ours - shape) > 0.01)
    throw new Error(`CP-SAT scores our plan ${theirs.ours}, not ${shape}`);
  return {
    student: `${student.name} ${student.seed}`,
    items: plan.places.length,
    'planner ms': rounded(cpuMs),
    shape: Math.round(shape),
    'CP-SAT s': rounded(theirs.cpu_seconds),
    'its shape': theirs.best === null ? 'no plan' : Math.round(theirs.best),
    'its bound': Math.round(theirs.bound),
  };
}

export function reportBesideCpSat(options) {
  const chosen = chosenStudents(options);
  for (const student of chosen.slice(0, 3)) planner(framedOf(enrolled(student)).problem);
  console.table(chosen.map((student) => race(student, options)));
}
