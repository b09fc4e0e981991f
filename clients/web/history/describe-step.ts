import type { DataOf } from '#client/routes';
import { type Phrase, t } from '../i18n/i18n';
import { dayName, sectionRange } from '../time/format';

export type Step = DataOf<'get', '/schedule/history'>['steps'][number];
export type StepChange = Step['changes'][number];
type Verbs = Record<StepChange['action'], Phrase>;

const MAX_GROUPS_IN_SUMMARY = 3;
const SLOT = /^(\d{4}-\d\d-\d\d), sections (\d+)-(\d+)$/;

const USUAL_VERBS: Verbs = {
  added: 'Added {what}',
  changed: 'Changed {what}',
  removed: 'Removed {what}',
};

const VERBS: Partial<Record<string, Verbs>> = {
  placement: {
    added: 'Placed {what}',
    changed: 'Moved {what}',
    removed: 'Took {what} off the calendar',
  },
  progress: { added: 'Marked {what}', changed: 'Marked {what}', removed: 'Reopened {what}' },
  current_term: { ...USUAL_VERBS, changed: 'Switched to {what}' },
};

type Noun = [one: Phrase, several: Phrase];
const ITEM: Noun = ['“{name}”', '{count} study items'];
const TERM: Noun = ['the term “{name}”', '{count} terms'];

const NOUNS: Partial<Record<string, Noun>> = {
  term: TERM,
  current_term: TERM,
  course: ['the course “{name}”', '{count} courses'],
  calendar_event: ['the event “{name}”', '{count} events'],
  task_class: ['the goal “{name}”', '{count} goals'],
  rule: ['the rule “{name}”', '{count} rules'],
};

const MARKS: Partial<Record<string, Phrase>> = { done: 'Done', missed: 'Missed' };

/** A change, or `count` of its kind. */
export function describeChange({ entity, action, name }: StepChange, count = 1): string {
  const [one, several] = NOUNS[entity] ?? ITEM;
  const what = count === 1 ? t(one, { name }) : t(several, { count });
  return t((VERBS[entity] ?? USUAL_VERBS)[action], { what });
}

function describeState(state: string): string {
  const [, date, from, to] = SLOT.exec(state) ?? [];
  if (date) return `${dayName(date)}, ${sectionRange(Number(from), Number(to))}`;
  const mark = MARKS[state];
  return mark ? t(mark) : state;
}

/** From where to where, or from which mark to which. */
export function describeStates({ from, to }: StepChange): string {
  return [from, to].flatMap((state) => (state ? describeState(state) : [])).join(' → ');
}

/** The first date that a step touches, if it moved study items. */
export function dateOfStep({ changes }: Step): string | undefined {
  return changes.flatMap(({ from, to }) => SLOT.exec(to ?? from ?? '')?.[1] ?? []).sort()[0];
}

/** The server's own summary is in English only. */
export function describeStep({ changes, change_count }: Step): string {
  const kindOf = ({ entity, action }: StepChange): string => `${entity} ${action}`;
  const groups = [...new Set(changes.map(kindOf))]
    .slice(0, MAX_GROUPS_IN_SUMMARY)
    .map((kind) => changes.filter((change) => kindOf(change) === kind));
  const phrases = groups.flatMap(([first, ...others]) =>
    first ? describeChange(first, others.length + 1) : [],
  );
  const count = change_count - groups.flat().length;
  if (count > 0) phrases.push(t('{count|more change|more changes}', { count }));
  return phrases.join(' · ') || t('Changed a setting');
}
