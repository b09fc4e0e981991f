import type { Problem } from '#contracts/planning/problem';
import type { Rule } from '#contracts/planning/rule';
import { range } from '#collections';
import { Grid } from './grid';
import { type Phrases, phrasesIn } from './phrases/phrases';
import { kindOf } from './rules/kinds';
import type { Bar, Quota } from './rules/rule-kind';
import { rangeMask, startsLeaving, startsTouching } from './sections';
import { type Spot, SPOTS_PER_DAY } from './spot';
import { covers, type Task, tasksOf } from './task';
import type { Names } from './wording';

interface FromRule {
  ruleIndex: number;
  isSoft: boolean;
}
export type RuleBar = FromRule & { bar: Bar };
export type RuleQuota = FromRule & Quota;

/** What the rules ask of one task. */
interface Duties {
  bars: RuleBar[];
  quotas: RuleQuota[];
  isOrdered: boolean;
}

/** A problem, indexed for asking what holds for a task on a day. The search and the explanations share it. */
export class Model {
  readonly grid: Grid;
  readonly phrases: Phrases;
  /** The first spot that is not in the past. */
  readonly openFrom: Spot;
  readonly tasks: readonly Task[];
  readonly quotas: RuleQuota[] = [];
  /** By day, the sections with a course, and those among them in which nobody may study. */
  readonly courses: Uint16Array;
  private readonly strictCourses: Uint16Array;
  private readonly duties: Duties[];
  private readonly tasksById: Map<number, Task>;

  readonly names: Names = {
    ofGoal: (goalId) => this.problem.classes.find(({ id }) => id === goalId)?.name,
    ofItem: (id) => this.tasksById.get(id)?.name,
  };

  constructor(readonly problem: Problem) {
    this.grid = new Grid(problem.term);
    this.phrases = phrasesIn(problem.language);
    this.openFrom = openFromOf(problem, this.grid);
    this.tasks = tasksOf(problem, this.grid, this.openFrom);
    this.tasksById = new Map(this.tasks.map((task) => [task.id, task]));
    this.courses = sectionsTaken(problem.busy, this.grid);
    this.strictCourses = sectionsTaken(
      problem.busy.filter(({ embeddable }) => !embeddable),
      this.grid,
    );
    this.duties = this.tasks.map(() => ({ bars: [], quotas: [], isOrdered: true }));
    for (const [index, rule] of problem.rules.entries()) this.impose(rule, index);
  }

  task(id: number): Task | undefined {
    return this.tasksById.get(id);
  }

  dutiesOf(task: Task): Duties {
    const duties = this.duties[task.index];
    if (!duties) throw new Error(`Task ${task.id} belongs to another model`);
    return duties;
  }

  /** A task overlaps a course only if it lies wholly inside embeddable time and its class allows that. */
  startsBarredByCourses({ length, goal }: Task, day: number): number {
    const courses = this.courses[day] ?? 0;
    const touching = startsTouching(courses, length);
    if (!goal.allow_embed || touching === 0) return touching;
    return touching & startsLeaving(courses & ~(this.strictCourses[day] ?? 0), length);
  }

  /** What explanations call a rule. */
  nameOfRule(rule: Rule, ruleIndex: number): string {
    const firm = this.problem.firm_rules?.find(({ index }) => index === ruleIndex);
    return (
      firm?.name ?? this.phrases.obstacles.rule(this.phrases.rule(rule, this.grid, this.names))
    );
  }

  private impose(rule: Rule, ruleIndex: number): void {
    const kind = kindOf(rule);
    const origin = { ruleIndex, isSoft: rule.soft ?? false };
    const covered = this.tasks.filter(({ id, goal }) => covers(rule, id, goal.id));
    const closed = kind.closedTime?.(rule, this.grid);
    const bar: Bar | undefined = closed
      ? (task, day) => startsTouching(closed[day] ?? 0, task.length)
      : kind.bar?.(rule, this.grid);
    for (const task of covered) {
      if (bar) this.dutiesOf(task).bars.push({ ...origin, bar });
      if (kind.liftsOrder) this.dutiesOf(task).isOrdered = false;
    }
    for (const quota of kind.quotas?.(rule, covered, this.grid) ?? []) {
      const imposed = { ...origin, ...quota };
      this.quotas.push(imposed);
      for (const task of quota.members) this.dutiesOf(task).quotas.push(imposed);
    }
  }
}

function openFromOf({ open_from }: Problem, grid: Grid): Spot {
  if (!open_from) return 0;
  const start = Math.min(open_from.start_section - 1, SPOTS_PER_DAY);
  return Math.max(0, grid.dayOn(open_from.date) * SPOTS_PER_DAY + start);
}

function sectionsTaken(busy: Problem['busy'], grid: Grid): Uint16Array {
  const taken = new Uint16Array(grid.dayCount);
  for (const { weeks, day_of_week, start_section, end_section } of busy) {
    for (const week of weeks) {
      const day = (week - 1) * 7 + day_of_week - 1;
      taken[day] = (taken[day] ?? 0) | rangeMask(start_section, end_section);
    }
  }
  return taken;
}

export function daysOf({ firstDay, lastDay }: Task): number[] {
  return range(firstDay, lastDay);
}
