import type { ChangeView, DraftEvent, Place } from '#contracts/conversation/draft';
import type { UnfitItem } from '#contracts/planning/unfit';
import { groupBy } from '#collections';
import type { Decision } from '#domain/decider';
import type { ToolOutcome } from '../tool';
import type { ReplanOutcome } from '../../planning/replan';

// The model gets a sample and the counts. The client's receipt has every change.
const MAX_CHANGES = 12;
const MAX_UNFIT_GROUPS = 4;
const MAX_ITEMS_PER_GROUP = 4;
const MAX_NAME_LENGTH = 40;

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

function label(id: number, name: string): string {
  return `#${id} ${Array.from(name).slice(0, MAX_NAME_LENGTH).join('')}`;
}

function placeInWords(place: Place | null): string {
  if (!place) return 'unplaced';
  const { date, day_of_week, start_time, end_time } = place;
  return `${date} ${WEEKDAYS[day_of_week - 1] ?? ''} ${start_time}-${end_time}`;
}

function changeInWords({ task_item_id, name, from, to }: ChangeView): string {
  return `${label(task_item_id, name)}: ${placeInWords(from)} -> ${placeInWords(to)}`;
}

/** Items that fail for the same reason are told once, with the ways out of the first that has any. */
function unfitGroups(unfit: readonly UnfitItem[]): object[] {
  const groups = groupBy(unfit, ({ stays, reason }) => `${String(stays)} ${reason}`);
  return [...groups.values()].slice(0, MAX_UNFIT_GROUPS).map((items) => {
    const example = items.find(({ ways_out }) => ways_out.length > 0) ?? items[0];
    return {
      items: items.slice(0, MAX_ITEMS_PER_GROUP).map((item) => label(item.task_item_id, item.name)),
      count: items.length,
      stays: example?.stays,
      verdict: example?.verdict,
      reason: example?.reason,
      ways_out: example?.ways_out.map(({ text }) => text),
    };
  });
}

export function toolOutcomeOf({
  events,
  result,
}: Decision<DraftEvent, ReplanOutcome>): ToolOutcome {
  const { replaced_rules, broken_preferences, long_days, notes, ...receipt } = result;
  const { summary, changes, unfit } = receipt;
  const digest = {
    summary,
    counts: {
      placed: changes.filter(({ from }) => !from).length,
      moved: changes.filter(({ from, to }) => from && to).length,
      unplaced: changes.filter(({ to }) => !to).length,
      unfit: unfit.length,
    },
    changes: changes.slice(0, MAX_CHANGES).map(changeInWords),
    ...(changes.length > MAX_CHANGES && { more_changes: changes.length - MAX_CHANGES }),
    ...(unfit.length > 0 && { unfit: unfitGroups(unfit) }),
    ...(replaced_rules.length > 0 && { replaced_rules: replaced_rules.map(({ text }) => text) }),
    ...(broken_preferences > 0 && { broken_preferences }),
  };
  return { result: digest, events, receipt };
}
