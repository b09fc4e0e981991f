import type { DataOf } from '#client/routes';
import { type Phrase, t } from '../i18n/i18n';
import { onOwnClock } from '../time/clock';
import { clockRange, dayName, sectionRange } from '../time/format';

export type Step = DataOf<'get', '/schedule/history'>['steps'][number];
export type StepChange = Step['changes'][number];
type Verbs = Record<StepChange['action'], Phrase>;

const MAX_GROUPS_IN_SUMMARY = 3;
const SLOT = /^(\d{4}-\d\d-\d\d),? (?:sections (\d+)-(\d+)|(\d\d:\d\d)-(\d\d:\d\d))$/;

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
  stopwatch: { added: 'Started {what}', changed: 'Started {what}', removed: 'Stopped {what}' },
  effort: {
    added: 'Recorded time on {what}',
    changed: 'Recorded time on {what}',
    removed: 'Cleared the time on {what}',
  },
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
  study_settings: ['the study settings', 'the study settings'],
  rule: ['the rule “{name}”', '{count} rules'],
};

/** The server names a term without a name by its first day, and a rule without words by its kind. */
const UNNAMED: Partial<Record<string, [standIn: RegExp, noun: Phrase]>> = {
  term: [/^\d{4}-\d\d-\d\d$/, 'the term'],
  rule: [/^[a-z_]+$/, 'a rule'],
};

/** Their changes say no more than that the term changed. */
const COMMANDS: Partial<Record<string, Phrase>> = {
  SetTermDay: 'Changed the days off',
  AdoptHolidays: 'Added public holidays',
};

const MARKS: Partial<Record<string, Phrase>> = { done: 'Done', missed: 'Missed' };

function describeObject({ entity, name }: StepChange, count: number): string {
  const [one, several] = NOUNS[entity] ?? ITEM;
  if (count > 1) return t(several, { count });
  const [standIn, unnamed = one] = UNNAMED[entity] ?? [];
  return t(standIn?.test(name) ? unnamed : one, {
    name: entity === 'rule' ? onOwnClock(name) : name,
  });
}

/** A change, or `count` of its kind. */
export function describeChange(change: StepChange, count = 1): string {
  const verbs = VERBS[change.entity] ?? USUAL_VERBS;
  return t(verbs[change.action], { what: describeObject(change, count) });
}

function describeState(state: string): string {
  const [, date, from, to, start_time, end_time] = SLOT.exec(state) ?? [];
  if (date && start_time && end_time)
    return `${dayName(date)} ${clockRange({ start_time, end_time })}`;
  if (date)
    return t('{day}, {sections}', {
      day: dayName(date),
      sections: sectionRange(Number(from), Number(to)),
    });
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

/** The student changed these. What else the step holds, such as a goal's sittings, followed from that. */
const LEADING = ['task_class', 'progress'];

/** The server's own summary is in English only. */
export function describeStep({ command, changes, change_count }: Step): string {
  const whole = COMMANDS[command];
  if (whole) return t(whole);

  const leading = LEADING.find((entity) => changes.some((change) => change.entity === entity));
  const named = changes.filter(({ entity }) => !leading || entity === leading);
  const kindOf = ({ entity, action }: StepChange): string => `${entity} ${action}`;
  const groups = [...new Set(named.map(kindOf))]
    .slice(0, MAX_GROUPS_IN_SUMMARY)
    .map((kind) => named.filter((change) => kindOf(change) === kind));
  const phrases = groups.flatMap(([first, ...others]) =>
    first ? describeChange(first, others.length + 1) : [],
  );
  const count = (leading ? named.length : change_count) - groups.flat().length;
  if (count > 0) phrases.push(t('{count|more change|more changes}', { count }));
  return phrases.join(' · ') || t('Changed a setting');
}
