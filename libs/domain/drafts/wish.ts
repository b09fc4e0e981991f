import { isDeepStrictEqual } from 'node:util';
import type { GoalEdit, ReplanRequest } from '#contracts/planning/replan-request';
import type { KeptRule, Rule, RuleScope } from '#contracts/planning/rule';
import { Refusal } from '#contracts/refusal';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { DraftedCommand } from '#contracts/schedule/draft';
import { withWeeksAsDates } from '../rules/expiry';
import { admitRules, canBeKept } from '../rules/rule-book';
import { isForEverything } from '../rules/rule-scopes';
import type { Schedule } from '../schedule';
import { settingsFrom, settingsOf, viewOfSettings } from '../study-settings';

/** A command on its way into a draft. */
export type CommandToDraft = Pick<DraftedCommand, 'command' | 'draftOnly'>;

/** Saved, "plan it all in these two weeks" would leave no time for any goal that comes later. */
function confinesAllWork(rule: Rule): boolean {
  const isDated = rule.kind === 'only' && Boolean(rule.dates ?? rule.weeks);
  return (rule.kind === 'between' || isDated) && isForEverything(rule);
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
): { commands: CommandToDraft[]; passingRules: Rule[] } {
  const { words = '', remember, edit_rules = [], edit_classes = [], edit_settings } = request;
  refuseOutdated(saved, schedule, request);
  const admitted = admitRules(schedule, request.rules ?? []);
  const lasting = admitted
    .filter(canBeKept)
    .map((rule) => (remember === undefined ? withWeeksAsDates(schedule, rule) : rule));
  const isKept = (rule: Rule): boolean => remember ?? !confinesAllWork(rule);
  const [kept, draftOnly] = [lasting.filter(isKept), lasting.filter((rule) => !isKept(rule))];

  const revision = { type: 'ReviseConstraints', words } as const;
  const ruleEdits = edit_rules.map(({ id, rule }) => ({ id, rule }));
  const commands: CommandToDraft[] = edit_classes.map((edit) => ({ command: changingGoal(edit) }));
  if (edit_settings) {
    commands.push({ command: { type: 'ChangeSettings', changes: settingsFrom(edit_settings) } });
  }
  if (kept.length + ruleEdits.length > 0) {
    commands.push({ command: { ...revision, rules: kept, ruleEdits } });
  }
  if (draftOnly.length > 0) {
    const command = { ...revision, rules: draftOnly, ruleEdits: [] };
    commands.push({ command, draftOnly: true });
  }
  return { commands, passingRules: admitted.filter((rule) => !canBeKept(rule)) };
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

// A way out may be taken long after it was offered. It records what it would replace, so that it
// never overwrites what the student has changed since.

export const scopeOfRule = (saved: Schedule, id: number): RuleScope =>
  id in saved.rules ? 'standing' : 'conversation';

function loosenedSettings(schedule: Schedule): ReplanRequest['settings_were'] {
  const { hours, max_minutes_per_day } = viewOfSettings(settingsOf(schedule));
  return { hours, max_minutes_per_day };
}

/** The request, with the present state of all that it would change. */
export function withPresentValues(
  saved: Schedule,
  schedule: Schedule,
  request: ReplanRequest,
): ReplanRequest {
  return {
    ...request,
    edit_rules: request.edit_rules?.map((edit) => ({
      ...edit,
      scope: scopeOfRule(saved, edit.id),
      was: schedule.rules[edit.id]?.rule,
    })),
    edit_classes: request.edit_classes?.map((edit) => ({
      ...edit,
      end_date_was: edit.end_date && schedule.goals[edit.task_class_id]?.endDate,
    })),
    settings_were: request.edit_settings && loosenedSettings(schedule),
  };
}

export function isOutdated(schedule: Schedule, request: ReplanRequest): boolean {
  const { edit_rules = [], edit_classes = [], settings_were } = request;
  const differs = (was: unknown, is: unknown): boolean => !!was && !isDeepStrictEqual(was, is);
  return (
    edit_rules.some(({ id, was }) => differs(was, schedule.rules[id]?.rule)) ||
    edit_classes.some(({ task_class_id: id, end_date_was }) =>
      differs(end_date_was, schedule.goals[id]?.endDate),
    ) ||
    differs(settings_were, loosenedSettings(schedule))
  );
}

function refuseOutdated(saved: Schedule, schedule: Schedule, request: ReplanRequest): void {
  if (isOutdated(schedule, request)) {
    const why = 'That way out is for a rule, deadline or setting that has changed. Plan again.';
    throw new Refusal('draft-outdated', why);
  }
  const foreign = request.edit_rules?.find(
    ({ id, scope, was }) => !was && scope === 'conversation' && id in saved.rules,
  );
  if (foreign) throw new Refusal('not-found', `This conversation has no rule ${foreign.id}.`);
}
