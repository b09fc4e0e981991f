import type { Problem, ProblemChange } from '#contracts/planning/problem';
import type { Rule } from '#contracts/planning/rule';
import { groupBy } from '#collections';
import type { Model } from '../model';
import { shiftedDates } from '../rules/between';
import { kindOf } from '../rules/kinds';
import { dayOf } from '../spot';
import { covers, type Task } from '../task';

// Sizes rank the rungs of different ladders, on the scale of `Loosening.size`.
const EMBEDDING_SIZE = 5;
const ANY_ORDER_SIZE = 20;
const DROPPING_SIZE = 100;

/** One thing that the student could give up. */
export interface Rung {
  text: string;
  change: ProblemChange;
  size: number;
}

/** Ever larger concessions on one point. The last rung includes all the others. */
export type Ladder = Rung[];

function ruleLadder(model: Model, rule: Rule, index: number, allMisfits: readonly Task[]): Ladder {
  const { grid, phrases } = model;
  const say = phrases.concessions;
  const kind = kindOf(rule);
  const misfits = allMisfits.filter(({ id, goal }) => covers(rule, id, goal.id));
  const isFirm = model.problem.firm_rules?.some((firm) => firm.index === index) ?? false;
  if (rule.soft || kind.liftsOrder || isFirm) return [];
  // A rule for other items can be in the way too, by holding them where they are.
  const loosenings =
    misfits.length > 0 ? (kind.loosenings?.(rule, { grid, misfits, say }) ?? []) : [];

  const closesNothing = (looser: Rule): boolean =>
    kindOf(looser)
      .closedTime?.(looser, grid)
      .every((closed) => (closed & grid.sections) === 0) ?? false;
  const scope = rule.kind === 'pin' ? '' : phrases.scope(rule, model.names);
  const rungs = loosenings
    .toSorted((a, b) => a.size - b.size)
    .map(({ text, rule: looser, size }) => ({
      text: text + scope,
      change: {
        kind: 'replace_rule' as const,
        index,
        rule: looser && closesNothing(looser) ? null : looser,
      },
      size,
    }));
  const top = rungs.find(({ change }) => change.rule === null) ?? {
    text: say.drop(model.nameOfRule(rule, index)),
    change: { kind: 'replace_rule', index, rule: null },
    size: DROPPING_SIZE,
  };
  return [...rungs.filter(({ change }) => change.rule !== null), top];
}

function classLadders(model: Model, task: Task): Ladder[] {
  const { grid, openFrom } = model;
  const say = model.phrases.concessions;
  const { id, name, end_date, allow_embed, items } = task.goal;
  // For a class that is over, a day more has to mean a day that is still to come.
  const lastDay = Math.max(grid.dayOn(end_date), dayOf(openFrom) - 1);
  const laterEnds = lastDay < grid.dayCount ? shiftedDates(grid, lastDay, grid.dayCount - 1) : [];
  const extending = laterEnds.map(({ date, size }): Rung => ({
    text: say.extend(name, date),
    change: { kind: 'change_class', task_class_id: id, end_date: date },
    size,
  }));
  const embedding: Rung = {
    text: say.embed(name),
    change: { kind: 'change_class', task_class_id: id, allow_embed: true },
    size: EMBEDDING_SIZE,
  };
  const reordering: Rung = {
    text: say.reorder(name),
    change: { kind: 'add_rule', rule: { kind: 'any_order', task_class_ids: [id] } },
    size: ANY_ORDER_SIZE,
  };
  const canEmbed = !allow_embed && model.problem.busy.some(({ embeddable }) => embeddable);
  const canReorder = items.length > 1 && model.dutiesOf(task).isOrdered;
  return [extending, canEmbed ? [embedding] : [], canReorder ? [reordering] : []];
}

const hasRungs = (ladder: Ladder): boolean => ladder.length > 0;

/** What might be loosened in the rules for these tasks. */
export function ruleLaddersFor(model: Model, misfits: readonly Task[]): Ladder[] {
  return model.problem.rules
    .map((rule, index) => ruleLadder(model, rule, index, misfits))
    .filter(hasRungs);
}

/** What might be loosened in these tasks' classes. */
export function classLaddersFor(model: Model, misfits: readonly Task[]): Ladder[] {
  return [...groupBy(misfits, ({ goal }) => goal).values()]
    .flatMap(([task]) => (task ? classLadders(model, task) : []))
    .filter(hasRungs);
}

export function withChanges(problem: Problem, changes: readonly ProblemChange[]): Problem {
  const rules: (Rule | null)[] = [...problem.rules];
  let { classes } = problem;
  for (const change of changes) {
    if (change.kind === 'replace_rule') rules[change.index] = change.rule;
    else if (change.kind === 'add_rule') rules.push(change.rule);
    else {
      const { kind, task_class_id, ...fields } = change;
      classes = classes.map((one) => (one.id === task_class_id ? { ...one, ...fields } : one));
    }
  }
  // Dropping a rule shifts the indexes by which `firm_rules` names the others.
  return { ...problem, classes, rules: rules.filter((rule) => rule !== null), firm_rules: [] };
}
