import type { GoalEdit, ReplanRequest } from '#contracts/planning/replan-request';
import { MAX_RULE_WORDS, type Rule, type Time } from '#contracts/planning/rule';
import type { SettingsView } from '#contracts/schedule/settings';
import { goalOf, type Schedule } from '#domain/schedule';
import { settingsOf, viewOfSettings } from '#domain/study-settings';
import type { WayOut } from '#planner';
import { addDays } from '#time/dates';
import { sectionsOfBlock } from './binding-rules';
import type { FramedProblem } from './problem-of';

type Hours = SettingsView['hours'];

/** A goal's excluded slots are stated as an `avoid` rule; this reads a looser one back. */
function slotsLeftBy(schedule: Schedule, goalId: number, looser: Rule | null): GoalEdit {
  const opened =
    looser?.kind === 'avoid' ? looser.except_times?.flatMap(({ sections = [] }) => sections) : [];
  const isStillExcluded = (block: number): boolean =>
    !!opened?.length && !sectionsOfBlock(block).some((section) => opened.includes(section));
  const { excludedBlocks } = goalOf(schedule, goalId);
  return { task_class_id: goalId, excluded_slots: excludedBlocks.filter(isStillExcluded) };
}

/** Time that touches a stretch of the same weekdays lengthens that stretch. */
function withMoreHours(
  hours: Hours,
  { start_time = '00:00', end_time = '00:00', days_of_week }: Time,
): Hours {
  const touching = hours.find(
    (one) =>
      String(one.days_of_week) === String(days_of_week) &&
      (one.end_time === start_time || one.start_time === end_time),
  );
  if (!touching) return [...hours, { start_time, end_time, days_of_week }];
  const longer =
    touching.end_time === start_time ? { ...touching, end_time } : { ...touching, start_time };
  return hours.map((one) => (one === touching ? longer : one));
}

/** The request that makes the same plan again, with a way out taken. */
export function requestFor(
  { text, changes }: WayOut,
  schedule: Schedule,
  framed: FramedProblem,
  { task_class_ids, others_may_move, allow_unplace, catch_up }: ReplanRequest,
): ReplanRequest {
  const isReplaced = (index: number): boolean =>
    changes.some((change) => change.kind === 'replace_rule' && change.index === index);
  const rules = framed.rules
    .filter(({ source }, index) => source.from === 'request' && !isReplaced(index))
    .map(({ rule }) => rule);
  const ruleEdits: NonNullable<ReplanRequest['edit_rules']> = [];
  const goalEdits: GoalEdit[] = [];
  let settings: ReplanRequest['edit_settings'];

  for (const change of changes) {
    switch (change.kind) {
      case 'add_rule':
        rules.push(change.rule);
        break;
      case 'replace_rule': {
        const source = framed.rules[change.index]?.source;
        if (source?.from === 'goal')
          goalEdits.push(slotsLeftBy(schedule, source.goalId, change.rule));
        else if (source && 'id' in source)
          ruleEdits.push({ id: source.id, scope: source.from, rule: change.rule });
        break;
      }
      case 'extend_goal': {
        const { id, endDate } = goalOf(schedule, change.goalId);
        goalEdits.push({ task_class_id: id, end_date: addDays(endDate, change.days) });
        break;
      }
      case 'allow_embed':
        goalEdits.push({ task_class_id: change.goalId, allow_filler_course: true });
        break;
      case 'add_hours': {
        const hours = settings?.hours ?? viewOfSettings(settingsOf(schedule)).hours;
        settings = { ...settings, hours: change.hours.reduce(withMoreHours, hours) };
        break;
      }
      case 'raise_daily_minutes':
        settings = { ...settings, max_minutes_per_day: change.minutes };
    }
  }
  return {
    rules,
    words: text.slice(0, MAX_RULE_WORDS),
    task_class_ids,
    others_may_move,
    allow_unplace,
    catch_up,
    edit_rules: ruleEdits,
    edit_classes: goalEdits,
    edit_settings: settings,
  };
}
