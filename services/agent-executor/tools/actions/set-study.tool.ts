import { type ActionInput, ACTIONS } from '#contracts/actions';
import { parseInput } from '#contracts/refusal';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import { settingsChanges } from '#contracts/schedule/settings';
import { droppingRule } from '#domain/drafts/wish';
import { describeRule } from '#domain/rules/rule-views';
import { settingsFrom } from '#domain/study-settings';
import { withCommands } from '../../drafts/drafting';
import { wordingFor } from '../../prompt/wording';
import { defineTool } from '../tool';
import { planned } from './outcome';

/** The action's numbers are loose, to keep its schema short. The route's limits still hold. */
function changingSettings(input: Omit<ActionInput<'set_study'>, 'drop_rule_ids'>): ScheduleCommand {
  const limit = input.max_minutes_per_day;
  const given = parseInput(settingsChanges, {
    ...input,
    max_minutes_per_day: limit === 0 ? null : limit,
  });
  return { type: 'ChangeSettings', changes: settingsFrom(given) };
}

export const setStudy = defineTool({
  name: 'set_study',
  ...ACTIONS.set_study,
  effect: 'draft',
  run: async ({ drop_rule_ids: ruleIds = [], ...settings }, context) => {
    const [words, { schedule }] = [wordingFor(context), context.draft];
    const edited = await withCommands(
      context,
      changingSettings(settings),
      ...ruleIds.map(droppingRule),
    );
    const dropped = Object.values(schedule.rules).filter(({ id }) => ruleIds.includes(id));
    const said = [
      ...(edited.draft.schedule.settings === schedule.settings ? [] : [words.settingsChanged]),
      ...dropped.map(({ rule }) => words.ruleDropped(describeRule(schedule, rule, words.language))),
    ];
    return planned({ context: edited, said }, {});
  },
});
