import { isDeepStrictEqual } from 'node:util';
import type { ReplanRequest } from '#contracts/planning/replan-request';
import type { RuleScope } from '#contracts/planning/rule';
import { Refusal } from '#contracts/refusal';
import { settingsOf } from '../goals/settings';
import { settingsView } from '../goals/settings-view';
import type { Schedule } from '../schedule';

// A way out may be taken long after it was offered. It records what it would replace, so that it
// never overwrites what the student has changed since.

export const scopeOfRule = (saved: Schedule, id: number): RuleScope =>
  id in saved.rules ? 'standing' : 'conversation';

function loosenedSettings(schedule: Schedule): ReplanRequest['settings_were'] {
  const { hours, max_minutes_per_day } = settingsView(settingsOf(schedule));
  return { hours, max_minutes_per_day };
}

/** The request, with the present state of all that it would change. */
export function tiedToPresent(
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

export function refuseOutdated(saved: Schedule, schedule: Schedule, request: ReplanRequest): void {
  if (isOutdated(schedule, request)) {
    const why = 'That way out is for a rule, deadline or setting that has changed. Plan again.';
    throw new Refusal('draft-outdated', why);
  }
  const foreign = request.edit_rules?.find(
    ({ id, scope, was }) => !was && scope === 'conversation' && id in saved.rules,
  );
  if (foreign) throw new Refusal('not-found', `This conversation has no rule ${foreign.id}.`);
}
