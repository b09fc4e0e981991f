import { isDeepStrictEqual } from 'node:util';
import type { GoalEdit, ReplanRequest } from '#contracts/planning/replan-request';
import type { KeptRule, Rule } from '#contracts/planning/rule';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { DraftedCommand } from '#contracts/schedule/draft';
import { settingsFrom } from '../goals/settings-view';
import { tiedToTerm } from '../rules/expiry';
import { admitRules, isLasting } from '../rules/rule-book';
import { isForEverything } from '../rules/rule-scopes';
import type { Schedule } from '../schedule';
import { refuseOutdated } from './way-out';

/** A command on its way into a draft. */
export type Intent = Pick<DraftedCommand, 'command' | 'draftOnly'>;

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
): { intents: Intent[]; passingRules: Rule[] } {
  const { words = '', remember, edit_rules = [], edit_classes = [], edit_settings } = request;
  refuseOutdated(saved, schedule, request);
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
