import { isDeepStrictEqual } from 'node:util';
import type { InputOf } from '#contracts/call';
import type { Language } from '#contracts/language';
import type { ReplanRequest } from '#contracts/planning/replan-request';
import type { KeptRule, Rule, RuleEdit, RuleScope, RuleView } from '#contracts/planning/rule';
import type { ReviseConstraints } from '#contracts/schedule/planning';
import type { DraftView } from '#domain/drafts/draft';
import { afterEvents } from '#domain/evolve';
import type { Schedule } from '#domain/schedule';
import { viewOfRule } from '#domain/rules/describe-rule';
import { framedToArrange, framedToCatchUp } from './framings';
import type { FramedProblem } from './problem-of';
import { stillMissed } from '#domain/planning/progress';
import { reviseConstraints } from '#domain/rules/revise-constraints';
import {
  admitRules,
  idsAfter,
  isLasting,
  withEdits,
  withRules,
  yieldingTo,
} from '#domain/rules/rule-book';

export interface DraftState {
  now: Date;
  draft: DraftView;
  rules: readonly KeptRule[];
  /** The classes that were chosen for the conversation; none means all. */
  chosenGoalIds: readonly number[];
  /** Of what the plan says about rules and about what does not fit. */
  language?: Language;
}

export interface PreparedReplan {
  framed: FramedProblem;
  /** The conversation's rules from now on. */
  rules: KeptRule[];
  replaced: RuleView[];
  /** What the schedule must be told, if anything. */
  revision?: InputOf<typeof ReviseConstraints>;
}

function classesToPlan(
  schedule: Schedule,
  chosenGoalIds: readonly number[],
  { task_class_ids = [], rules = [] }: ReplanRequest,
): { goalIds: number[]; namedIds: number[] } {
  if (task_class_ids.length > 0) return { goalIds: task_class_ids, namedIds: task_class_ids };
  const namedIds = chosenGoalIds.filter((id) => id in schedule.goals);
  if (namedIds.length === 0) {
    return { goalIds: Object.values(schedule.goals).map(({ id }) => id), namedIds };
  }
  // A wish about a class is acted on, even in a conversation that began about others.
  const mentioned = rules.flatMap((rule: Rule) => [
    ...(rule.task_class_ids ?? []),
    ...(rule.task_ids ?? []).flatMap((id) => schedule.items[id]?.classId ?? []),
  ]);
  return { goalIds: [...new Set([...namedIds, ...mentioned])], namedIds };
}

/** Works out the rules that hold after a request, and the problem to solve. It stores nothing. */
export function prepareReplan(state: DraftState, request: ReplanRequest): PreparedReplan {
  const { now, draft, language } = state;
  const { words = '', remember = false, edit_rules = [], edit_classes = [] } = request;
  const admitted = admitRules(draft.schedule, request.rules ?? []);
  const lasting = admitted.filter(isLasting);
  const editsOf = (scope: RuleScope): RuleEdit[] =>
    edit_rules.filter((edit) => edit.scope === scope).map(({ id, rule }) => ({ id, rule }));

  const revision = {
    rules: remember ? lasting : [],
    words,
    ruleEdits: editsOf('standing'),
    goalEdits: edit_classes,
  };
  const standing = reviseConstraints(draft.schedule, revision);
  const schedule = afterEvents(draft.schedule, standing.events);

  const edited = withEdits(state.rules, editsOf('conversation'));
  const own = remember
    ? yieldingTo(schedule, edited, lasting)
    : withRules(schedule, edited, { rules: lasting, words, nextId: idsAfter(state.rules) });
  const overridden = remember
    ? []
    : yieldingTo(schedule, Object.values(schedule.rules), lasting).replaced;
  const isRestated = ({ rule }: KeptRule): boolean =>
    lasting.some((one) => isDeepStrictEqual(one, rule));
  const viewsOf = (rules: KeptRule[], scope: RuleScope): RuleView[] =>
    rules
      .filter((kept) => !isRestated(kept))
      .map((kept) => viewOfRule(schedule, kept, scope, language));

  const passingRules = admitted.filter((rule) => !isLasting(rule));
  const occasion = { now, conversationRules: own.rules, passingRules, language };
  return {
    framed: request.catch_up
      ? framedToCatchUp(schedule, occasion, stillMissed(draft))
      : framedToArrange(schedule, occasion, classesToPlan(schedule, state.chosenGoalIds, request)),
    rules: own.rules,
    replaced: [
      ...viewsOf([...standing.result.replaced, ...overridden], 'standing'),
      ...viewsOf(own.replaced, 'conversation'),
    ],
    revision: standing.events.length > 0 ? revision : undefined,
  };
}
