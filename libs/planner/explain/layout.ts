import type { Obstacle } from '#contracts/planning/problem';
import { groupBy, range } from '#collections';
import { weekdayOf, weekOf } from '../grid';
import type { Model, RuleQuota } from '../model';
import type { Phrases } from '../phrases/phrases';
import { ALL_SECTIONS, rangeMask, runMask, startsTouching } from '../sections';
import { dayOf, NOWHERE, type Spot, startOf, startsAfter, startsAt, startsBefore } from '../spot';
import type { Task } from '../task';

/** An obstacle on one day, with the starts that it bars. */
export interface Hindrance extends Obstacle {
  starts: number;
  isSoft?: boolean;
  ruleIndex?: number;
  /** The other task that is in the way. */
  rival?: Task;
  quota?: RuleQuota;
}

/** Tasks at given spots, to ask what keeps one of them from another spot while the rest stay. */
export class Layout {
  private readonly tasksByDay: Map<number, Task[]>;
  private readonly orderedByClass: Map<number, Task[]>;
  private readonly busyByWeekday: Map<number, Model['problem']['busy']>;
  private readonly ruleTexts: string[];
  private readonly say: Phrases['obstacles'];

  constructor(
    readonly model: Model,
    private readonly spots: ArrayLike<Spot> = model.tasks.map(({ home }) => home),
  ) {
    const placed = model.tasks.filter((task) => this.spotOf(task) !== NOWHERE);
    const ordered = placed.filter((task) => model.dutiesOf(task).isOrdered);
    this.tasksByDay = groupBy(placed, (task) => dayOf(this.spotOf(task)));
    this.orderedByClass = groupBy(ordered, ({ goal }) => goal.id);
    this.busyByWeekday = groupBy(model.problem.busy, ({ day_of_week }) => day_of_week);
    this.ruleTexts = model.problem.rules.map((rule, index) => model.nameOfRule(rule, index));
    this.say = model.phrases.obstacles;
  }

  spotOf(task: Task): Spot {
    return this.spots[task.index] ?? NOWHERE;
  }

  tasksOn(day: number): readonly Task[] {
    return this.tasksByDay.get(day) ?? [];
  }

  /** The placed tasks whose order against this one matters, in study order. */
  classmatesOf(task: Task): Task[] {
    if (!this.model.dutiesOf(task).isOrdered) return [];
    return (this.orderedByClass.get(task.goal.id) ?? []).filter((other) => other !== task);
  }

  /** How many tasks count against a quota on a day. */
  load(quota: RuleQuota, day: number, except?: Task): number {
    return range(day - quota.span + 1, day)
      .flatMap((earlier) => this.tasksOn(earlier))
      .filter((task) => task !== except && this.model.dutiesOf(task).quotas.includes(quota)).length;
  }

  hindrancesAt(task: Task, spot: Spot): Hindrance[] {
    const day = dayOf(spot);
    return this.hindrancesOn(task, day).filter(({ starts }) => starts & startsAt(spot, day));
  }

  hindrancesOn(task: Task, day: number): Hindrance[] {
    return [...this.hindrancesButOrder(task, day), ...this.byOrder(task, day)];
  }

  hindrancesButOrder(task: Task, day: number): Hindrance[] {
    return [
      ...this.byCalendar(task, day),
      ...this.byRules(task, day),
      ...this.byCourses(task, day),
      ...this.byTasks(task, day),
    ].filter(({ starts }) => starts !== 0);
  }

  private byCalendar({ goal, length, home }: Task, day: number): Hindrance[] {
    const { grid, openFrom } = this.model;
    const { start_date, end_date } = goal;
    const isOutside = day < grid.dayOn(start_date) || day > grid.dayOn(end_date);
    return [
      { kind: 'past', text: this.say.past, starts: startsBefore(openFrom, day) },
      {
        kind: 'class_dates',
        text: this.say.classDates(goal),
        starts: isOutside ? ALL_SECTIONS : 0,
      },
      {
        kind: 'blocks',
        text: this.say.blocks,
        starts: ALL_SECTIONS & ~grid.blockStarts(length) & ~startsAt(home, day),
      },
    ];
  }

  private byRules(task: Task, day: number): Hindrance[] {
    const { bars, quotas } = this.model.dutiesOf(task);
    const isFull = (quota: RuleQuota): boolean =>
      range(day, day + quota.span - 1).some((on) => this.load(quota, on, task) >= quota.capOn(on));
    return [
      ...bars.map(({ bar, ...origin }) => ({ ...origin, starts: bar(task, day) })),
      ...quotas.filter(isFull).map((quota) => {
        const { ruleIndex, isSoft } = quota;
        return { ruleIndex, isSoft, quota, starts: ALL_SECTIONS };
      }),
    ].map((found) => ({ ...found, kind: 'rule', text: this.ruleTexts[found.ruleIndex] ?? '' }));
  }

  private byCourses(task: Task, day: number): Hindrance[] {
    const barred = this.model.startsBarredByCourses(task, day);
    return (this.busyByWeekday.get(weekdayOf(day)) ?? [])
      .filter(({ weeks }) => weeks.includes(weekOf(day)))
      .map(({ name, start_section, end_section }) => ({
        kind: 'course',
        text: name ? this.say.named(name) : this.say.course,
        starts: barred & startsTouching(rangeMask(start_section, end_section), task.length),
      }));
  }

  private byTasks(task: Task, day: number): Hindrance[] {
    return this.tasksOn(day)
      .filter((rival) => rival !== task)
      .map((rival) => {
        const taken = runMask(startOf(this.spotOf(rival)), rival.length);
        return {
          kind: 'item',
          text: this.say.named(rival.name),
          rival,
          starts: startsTouching(taken, task.length),
        };
      });
  }

  private byOrder(task: Task, day: number): Hindrance[] {
    return this.classmatesOf(task).flatMap((rival) => {
      const comesFirst = rival.index < task.index;
      const starts = (comesFirst ? startsBefore : startsAfter)(this.spotOf(rival), day);
      if (starts === 0) return [];
      const text = this.say.orderWith(rival.name, comesFirst);
      return [{ kind: 'order', text, rival, starts }];
    });
  }
}

/** Of the classmates that a spot would pass, the nearest in study order says it all. */
export function obstaclesAmong(hindrances: readonly Hindrance[], task: Task): Obstacle[] {
  const distanceOf = ({ rival }: Hindrance): number => Math.abs((rival?.index ?? 0) - task.index);
  const [nearest] = hindrances
    .filter(({ kind }) => kind === 'order')
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  const told = hindrances.filter((one) => one.kind !== 'order' || one === nearest);
  return [...new Map(told.map(({ kind, text }) => [text, { kind, text }])).values()];
}
