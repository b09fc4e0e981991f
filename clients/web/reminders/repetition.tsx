import { type ReactNode, useState } from 'react';
import { describeCause, FieldError } from '../i18n/errors';
import { type Phrase, t } from '../i18n/i18n';
import { instantAt, wallClock } from '../time/dates';
import { weekdayName } from '../time/format';
import { Input, type Option, Select } from '../ui/fields';
import type { Entries } from '../ui/form';

const PATTERNS: [rule: string, label: Phrase][] = [
  ['', 'Does not repeat'],
  ['FREQ=DAILY', 'Every day'],
  ['FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR', 'Every weekday'],
  ['FREQ=WEEKLY', 'Every week'],
  ['FREQ=WEEKLY;INTERVAL=2', 'Every two weeks'],
  ['FREQ=MONTHLY', 'Every month'],
  ['FREQ=YEARLY', 'Every year'],
];

const UNTIL = /;UNTIL=(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)(Z?))?/;

function lastDateOf(rule: string, timeZone: string): string {
  const [, year, month, day, hour, minute, second, utc] = UNTIL.exec(rule) ?? [];
  if (!year) return '';
  const date = [year, month, day].join('-');
  return utc ? wallClock(`${date}T${[hour, minute, second].join(':')}Z`, timeZone).date : date;
}

const WEEKDAY_CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

/** Such as "Every week (Mon, Wed)". */
export function repetitionName(rule: string): string {
  const [pattern, label] = PATTERNS.findLast(([usual]) => usual && rule.startsWith(usual)) ?? [];
  const isExact = label && (pattern?.includes('INTERVAL') ?? false) === rule.includes('INTERVAL');
  const codes = pattern?.includes('BYDAY')
    ? []
    : (/BYDAY=([A-Z,]+)/.exec(rule)?.[1]?.split(',') ?? []);
  const days = codes.map((code) => weekdayName(WEEKDAY_CODES.indexOf(code) + 1)).join(', ');
  return `${t(isExact ? label : 'Repeats')}${days && ` (${days})`}`;
}

/** A rule from a file or the assistant that is none of the usual ones stays on offer as it is. */
export function RepetitionFields({
  rule,
  timeZone,
}: {
  rule: string;
  timeZone: string;
}): ReactNode {
  const stored = rule.replace(UNTIL, '');
  const [pattern, setPattern] = useState(stored);
  const options = PATTERNS.map(([value, label]): Option => [value, t(label)]);
  if (!options.some(([value]) => value === stored))
    options.push([stored, stored.includes('BYDAY') ? repetitionName(stored) : t('As it does now')]);
  return (
    <div className="columns">
      <Select
        label={t('Repeats')}
        name="rrule"
        options={options}
        value={pattern}
        onChange={(event) => setPattern(event.target.value)}
      />
      {pattern && !pattern.includes('COUNT=') && (
        <Input
          label={t('Until (optional)')}
          name="until"
          type="date"
          defaultValue={lastDateOf(rule, timeZone)}
        />
      )}
    </div>
  );
}

export function checkRepetition(entries: Entries): void {
  const until = entries.text('until');
  if (until && until < entries.text('start').slice(0, 10))
    throw new FieldError('until', describeCause({ code: 'ends-before-start' }));
}

export function ruleOf(entries: Entries, timeZone: string): string | null {
  const [pattern, until] = [entries.text('rrule'), entries.text('until')];
  if (!pattern || !until) return pattern || null;
  const last = entries.flag('all_day') ? until : instantAt(`${until}T23:59`, timeZone);
  return `${pattern};UNTIL=${last.replace(/[-:]|\.\d+/g, '')}`;
}
