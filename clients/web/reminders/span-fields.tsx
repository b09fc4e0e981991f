import { type ReactNode, useState } from 'react';
import { DAY_MINUTES, minuteOn, type Span } from '#time/span';
import { t } from '../i18n/i18n';
import { localOf, minuteOfLocal } from '../time/dates';
import type { Entries } from '../ui/entries';
import { Input } from '../ui/fields';

/** Such as `2026-03-09T08:00`, or empty while the student types. */
type Typed = Record<keyof Span, string>;

/** An all-day event has hours out of sight, in case it stops being one. */
function typedOf({ start, end }: Span, isAllDay: boolean): Typed {
  if (!isAllDay) return { start: localOf(start), end: localOf(end) };
  return { start: localOf(start + 9 * 60), end: localOf(end - DAY_MINUTES + 10 * 60) };
}

/** A new start takes the end along. */
function startingAt(typed: Typed, start: string): Typed {
  const end = minuteOfLocal(typed.end) + minuteOfLocal(start) - minuteOfLocal(typed.start);
  return { start, end: Number.isNaN(end) ? typed.end : localOf(end) };
}

export function SpanFields({ span, isAllDay }: { span: Span; isAllDay: boolean }): ReactNode {
  const [typed, setTyped] = useState(() => typedOf(span, isAllDay));
  const shown = (local: string): string => (isAllDay ? local.slice(0, 10) : local);
  const read = (value: string, before: string): string =>
    isAllDay && value ? value + (before.slice(10) || 'T09:00') : value;
  const common = { type: isAllDay ? 'date' : 'datetime-local', required: true };
  return (
    <div className="event-span">
      <Input
        label={t('Starts')}
        name="start"
        {...common}
        value={shown(typed.start)}
        onChange={({ target }) => setTyped(startingAt(typed, read(target.value, typed.start)))}
      />
      <Input
        label={t('Ends')}
        name="end"
        {...common}
        min={shown(typed.start)}
        value={shown(typed.end)}
        onChange={({ target }) => setTyped({ ...typed, end: read(target.value, typed.end) })}
      />
    </div>
  );
}

export function spanIn(entries: Entries): Span {
  const [start, end] = [entries.text('start'), entries.text('end')];
  if (entries.flag('all_day')) return { start: minuteOn(start), end: minuteOn(end) + DAY_MINUTES };
  return { start: minuteOfLocal(start), end: minuteOfLocal(end) };
}
