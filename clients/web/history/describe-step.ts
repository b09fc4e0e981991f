import type { DataOf } from '#client/routes';
import { groupBy } from '#collections';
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

const MARKS: Partial<Record<string, Phrase>> = {
  done: 'Marked {what} done',
  missed: 'Marked {what} missed',
};

function verbOf({ entity, action, to = '' }: StepChange): Phrase {
  if (entity === 'progress') return MARKS[to] ?? 'Reopened {what}';
  return (VERBS[entity] ?? USUAL_VERBS)[action];
}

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
  return t(verbOf(change), { what: describeObject(change, count) });
}

export function describeMark(progress: string, name: string, count: number): string {
  return describeChange({ entity: 'progress', id: 0, name, action: 'added', to: progress }, count);
}

function describePlace(place: string): string {
  const [, date, from, to, start_time, end_time] = SLOT.exec(place) ?? [];
  if (date && start_time && end_time)
    return `${dayName(date)} ${clockRange({ start_time, end_time })}`;
  const sections = sectionRange(Number(from), Number(to));
  return date ? t('{day}, {sections}', { day: dayName(date), sections }) : place;
}

/** From where to where. */
export function describePlaces({ entity, from, to }: StepChange): string {
  if (entity !== 'placement') return '';
  return [from, to].flatMap((place) => (place ? describePlace(place) : [])).join(' → ');
}

/** The first date that a step touches, if it moved study items. */
export function dateOfStep({ changes }: Step): string | undefined {
  return changes.flatMap(({ from, to }) => SLOT.exec(to ?? from ?? '')?.[1] ?? []).sort()[0];
}

/** The student changed these. What else the step holds, such as a goal's sittings, followed from that. */
const LEADING = ['task_class', 'progress'];

/** A missed item is open again as soon as it has a new place. */
function followsFromMove({ entity, id, from, to }: StepChange, all: StepChange[]): boolean {
  const isReopened = entity === 'progress' && from === 'missed' && !to;
  return isReopened && all.some((other) => other.entity === 'placement' && other.id === id);
}

/** The server's own summary is in English only. */
export function describeStep(step: Step): string {
  const whole = COMMANDS[step.command];
  if (whole) return t(whole);
  // The server lists only the first changes, so those of a large plan cannot be counted by kind.
  const unlisted = step.change_count - step.changes.length;
  if (unlisted > 0 && step.changes.every(({ entity }) => entity === 'placement')) {
    return t('Saved a plan');
  }

  const changes = step.changes.filter((change) => !followsFromMove(change, step.changes));
  const leading = LEADING.find((entity) => changes.some((change) => change.entity === entity));
  const named = changes.filter(({ entity }) => !leading || entity === leading);
  const byKind = groupBy(named, (change) => `${change.entity} ${verbOf(change)}`);
  const groups = [...byKind.values()].slice(0, MAX_GROUPS_IN_SUMMARY);
  const phrases = groups.flatMap(([first, ...others]) =>
    first ? describeChange(first, others.length + 1) : [],
  );
  const mayGoOn = named.at(-1) === changes.at(-1);
  const count = named.length + (mayGoOn ? unlisted : 0) - groups.flat().length;
  if (count > 0) phrases.push(t('{count|more change|more changes}', { count }));
  return phrases.join(' · ') || t('Changed a setting');
}
