// Scores a plan against its problem. It shares no code with the planner, so that it can judge it.

const DAY_MS = 86_400_000;
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const weekOf = (day) => Math.floor(day / 7) + 1;
const isPlaced = (item) => item.day !== undefined;

const covers = (rule, { id, goal }) =>
  (rule.task_class_ids?.includes(goal.id) ?? true) &&
  (rule.task_ids?.includes(id) ?? true) &&
  !rule.except_task_class_ids?.includes(goal.id) &&
  !rule.except_task_ids?.includes(id);

function countsByDay(items) {
  const counts = new Map();
  for (const { day } of items) counts.set(day, (counts.get(day) ?? 0) + 1);
  return [...counts];
}

const neighboursIn = (items) =>
  items
    .slice(1)
    .map((item, index) => [items[index], item])
    .filter(([a, b]) => a.goal === b.goal);

class Checker {
  faults = [];

  constructor(problem) {
    this.problem = problem;
    this.items = problem.classes.flatMap((goal) =>
      goal.items.map((item, index) => ({ ...item, goal, index })),
    );
  }

  dayOf(date) {
    return (Date.parse(date) - Date.parse(this.problem.term.start_date)) / DAY_MS;
  }

  stayed({ at, day, sections }) {
    return Boolean(at) && day === this.dayOf(at.date) && sections[0] === at.start_section;
  }

  place(placements) {
    for (const { task_id, date, start_section } of placements) {
      const item = this.items.find(({ id }) => id === task_id);
      if (!item || isPlaced(item)) this.faults.push(`task ${task_id} is unknown or placed twice`);
      else {
        item.day = this.dayOf(date);
        item.sections = range(start_section, start_section + item.duration - 1);
      }
    }
    this.placed = this.items.filter(isPlaced);
  }

  coursesAt(day, section) {
    return this.problem.busy.filter(
      (busy) =>
        busy.weeks.includes(weekOf(day)) &&
        busy.day_of_week === (day % 7) + 1 &&
        busy.start_section <= section &&
        section <= busy.end_section,
    );
  }

  /** Gives how many items lie inside courses. */
  checkCells() {
    const taken = new Set();
    let embedded = 0;
    for (const item of this.placed) {
      const { id, day, sections, goal } = item;
      const fault = (text) => this.faults.push(`task ${id} ${text}`);
      const part = this.problem.term.day_parts.find(
        ([from, to]) => from <= sections[0] && sections.at(-1) <= to,
      );
      const fits = part && (item.duration === 1 || (sections[0] - part[0]) % 2 === 0);
      if (!fits && !this.stayed(item)) fault('does not fit a part of the day');
      if (!(day >= this.dayOf(goal.start_date) && day <= this.dayOf(goal.end_date))) {
        fault("is outside its class's dates");
      }
      for (const section of sections) {
        if (taken.has(`${day}:${section}`)) fault('overlaps another task');
        taken.add(`${day}:${section}`);
      }
      const courses = sections.map((section) => this.coursesAt(day, section));
      if (courses.flat().length === 0) continue;
      embedded += 1;
      const isHosted = courses.every((here) => here.length && here.every((one) => one.embeddable));
      if (!goal.allow_embed || !isHosted) fault('overlaps a course');
    }
    return embedded;
  }

  matches(time, day, section) {
    return (
      (time.days_of_week?.includes((day % 7) + 1) ?? true) &&
      (time.sections?.includes(section) ?? true) &&
      (time.weeks?.includes(weekOf(day)) ?? true) &&
      (time.dates?.some((date) => this.dayOf(date) === day) ?? true)
    );
  }

  breachesOf(rule) {
    const scope = this.placed.filter((item) => covers(rule, item));
    const count = (breaks) => scope.filter(breaks).length;
    const binds = (day, section) =>
      !rule.except_times?.some((time) => this.matches(time, day, section));
    const inCell = (isMatch) => (item) =>
      item.sections.some(
        (section) => binds(item.day, section) && this.matches(rule, item.day, section) === isMatch,
      );

    switch (rule.kind) {
      case 'avoid':
        return count(inCell(true));
      case 'only':
        return count(inCell(false));
      case 'between':
        return count(({ day }) => day < this.dayOf(rule.from) || day > this.dayOf(rule.to));
      case 'same_week':
        return count(({ at, day }) => at && weekOf(day) !== weekOf(this.dayOf(at.date)));
      case 'pin':
        return count((item) => item.at && !this.stayed(item));
      case 'daily_limit':
        return countsByDay(scope)
          .filter(([day]) => binds(day) && this.matches(rule, day))
          .reduce((sum, [, items]) => sum + Math.max(0, items - rule.max_items), 0);
      case 'min_gap': {
        const inTime = scope.toSorted((a, b) => a.goal.id - b.goal.id || a.day - b.day);
        return neighboursIn(inTime).filter(([a, b]) => b.day - a.day < rule.days).length;
      }
      case 'any_order':
        return 0;
      default:
        throw new Error(`unknown rule ${rule.kind}`);
    }
  }

  /** Gives how often preferences are broken. */
  checkRules() {
    let soft = 0;
    for (const [index, rule] of this.problem.rules.entries()) {
      const breaches = this.breachesOf(rule);
      if (rule.soft) soft += breaches;
      else if (breaches > 0) this.faults.push(`rule ${index} (${rule.kind}) is broken`);
    }
    return soft;
  }

  checkOrder() {
    const lifts = this.problem.rules.filter(({ kind }) => kind === 'any_order');
    const ordered = this.placed.filter((item) => !lifts.some((rule) => covers(rule, item)));
    for (const [a, b] of neighboursIn(ordered)) {
      if ((a.day - b.day || a.sections[0] - b.sections[0]) > 0) {
        this.faults.push(`task ${b.id} comes before task ${a.id}`);
      }
    }
  }

  idealDayOf({ at, goal, index }) {
    if (at) return this.dayOf(at.date);
    const first = this.dayOf(goal.start_date);
    if (goal.strategy === 'rapid') return first;
    const days = this.dayOf(goal.end_date) - first + 1;
    return first + Math.floor(((2 * index + 1) * days) / (2 * goal.items.length));
  }
}

/** Gives the broken hard rules, and the score `[unplaced, soft, moved, shape]`. */
function check(problem, { placements }) {
  const checker = new Checker(problem);
  checker.place(placements);
  const { items, placed, faults } = checker;
  const embedded = checker.checkCells();
  const soft = checker.checkRules();
  checker.checkOrder();

  const moved = items.filter((item) => item.at && !checker.stayed(item)).length;
  const drift = placed.reduce(
    (sum, item) => sum + Math.abs(item.day - checker.idealDayOf(item)),
    0,
  );
  const crowding = countsByDay(placed).reduce((sum, [, count]) => sum + count * (count - 1), 0);
  const shape = drift + crowding + 2 * embedded;
  return { faults, score: [items.length - placed.length, soft, moved, shape] };
}

/** Below zero if the first score is the better one. */
function compareScores(a, b) {
  return a.map((part, index) => part - b[index]).find(Boolean) ?? 0;
}

module.exports = { check, compareScores };
