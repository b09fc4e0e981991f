import { isDeepStrictEqual } from 'node:util';
import type { ReplanRequest } from '#contracts/planning/replan-request';
import type { KeptRule, Rule, RuleScope } from '#contracts/planning/rule';
import { Refusal } from '#contracts/refusal';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { DraftedCommand } from '#contracts/schedule/draft';
import type { GoalEdit } from '#contracts/schedule/planning';
import { settingsFrom } from '../goals/settings-view';
import { tiedToTerm } from '../rules/expiry';
import { admitRules, isLasting } from '../rules/rule-book';
import { isForEverything } from '../rules/rule-scopes';
import type { Schedule } from '../schedule';

/** A command on its way into a draft. */
export type Intent = Pick<DraftedCommand, 'command' | 'draftOnly'>;

/** Saved, "plan it all in these two weeks" would leave no time for any goal that comes later. */
function confinesAllWork(rule: Rule): boolean {
  const isDated = rule.kind === 'only' && Boolean(rule.dates ?? rule.weeks);
  return (rule.kind === 'between' || isDated) && isForEverything(rule);
}

export const scopeOfRule = (saved: Schedule, id: number): RuleScope =>
  id in saved.rules ? 'standing' : 'conversation';

/** Has a way out name the rules that it would change, as they are now. */
export function tiedToRules<WayOut extends { request: ReplanRequest }>(
  saved: Schedule,
  schedule: Schedule,
  wayOut: WayOut,
): WayOut {
  const edit_rules = wayOut.request.edit_rules?.map((edit) => ({
    ...edit,
    scope: scopeOfRule(saved, edit.id),
    was: schedule.rules[edit.id]?.rule,
  }));
  return { ...wayOut, request: { ...wayOut.request, edit_rules } };
}

/** A way out that was offered earlier must not change a rule that has since taken the same id. */
function refuseStaleEdits(
  saved: Schedule,
  schedule: Schedule,
  edits: NonNullable<ReplanRequest['edit_rules']>,
): void {
  for (const { id, scope, was } of edits) {
    const present = schedule.rules[id]?.rule;
    if (was && !isDeepStrictEqual(was, present)) {
      throw new Refusal(
        'draft-outdated',
        'That way out is for a rule that has changed. Plan again.',
      );
    }
    if (!was && scope === 'conversation' && id in saved.rules) {
      throw new Refusal('not-found', `This conversation has no rule ${id}.`);
    }
  }
}

function changingGoal(edit: GoalEdit): ScheduleCommand {
  const changes = {
    endDate: edit.end_date,
    allowFillerCourse: edit.allow_filler_course,
    excludedBlocks: edit.excluded_slots,
  };
  return { type: 'ChangeGoal', goalId: edit.task_class_id, changes };
}

/** The commands that a request's rules and ways out come to, and the rules that hold for one plan. */
export function readWish(
  saved: Schedule,
  schedule: Schedule,
  request: ReplanRequest,
): { intents: Intent[]; passingRules: Rule[] } {
  const { words = '', remember, edit_rules = [], edit_classes = [], edit_settings } = request;
  refuseStaleEdits(saved, schedule, edit_rules);
  const admitted = admitRules(schedule, request.rules ?? []);
  const lasting = admitted
    .filter(isLasting)
    .map((rule) => (remember === undefined ? tiedToTerm(schedule, rule) : rule));
  const isKept = (rule: Rule): boolean => remember ?? !confinesAllWork(rule);
  const [kept, draftOnly] = [lasting.filter(isKept), lasting.filter((rule) => !isKept(rule))];

  const revision = { type: 'ReviseConstraints', words } as const;
  const ruleEdits = edit_rules.map(({ id, rule }) => ({ id, rule }));
  const intents: Intent[] = edit_classes.map((edit) => ({ command: changingGoal(edit) }));
  if (edit_settings) {
    intents.push({ command: { type: 'ChangeSettings', changes: settingsFrom(edit_settings) } });
  }
  if (kept.length + ruleEdits.length > 0) {
    intents.push({ command: { ...revision, rules: kept, ruleEdits } });
  }
  if (draftOnly.length > 0) {
    const command = { ...revision, rules: draftOnly, ruleEdits: [] };
    intents.push({ command, draftOnly: true });
  }
  return { intents, passingRules: admitted.filter((rule) => !isLasting(rule)) };
}

/** The rules of one schedule that a later one has dropped or changed. */
export function rulesReplaced(before: Schedule, after: Schedule): KeptRule[] {
  return Object.values(before.rules).filter(
    ({ id, rule }) => !isDeepStrictEqual(rule, after.rules[id]?.rule),
  );
}

export function droppingRule(id: number): ScheduleCommand {
  const ruleEdits = [{ id, rule: null }];
  return { type: 'ReviseConstraints', rules: [], words: '', ruleEdits };
}
