import type { ReactNode } from 'react';
import { clockTimeOf } from '#time/span';
import { t } from '../i18n/i18n';
import { timeName } from '../time/clock';
import { Choices } from '../ui/fields';

const HOUR = 60;
const DAY = 24 * HOUR;
const USUAL_OFFSETS = [0, 5, 10, 30, HOUR, 3 * HOUR, DAY, 7 * DAY];
const EVENT_OFFSET = 10;
const ALL_DAY_OFFSETS = [6 * HOUR, DAY - 9 * HOUR, 2 * DAY - 9 * HOUR, 7 * DAY - 9 * HOUR];

export function describeOffset(minutes: number): string {
  if (minutes === 0) return t('On time');
  if (minutes % DAY === 0) return t('{count|day|days}', { count: minutes / DAY });
  if (minutes % HOUR === 0) return t('{count|hour|hours}', { count: minutes / HOUR });
  return t('{count} min', { count: minutes });
}

/** How long before something to remind. Offsets that were set elsewhere join the usual ones. */
export function OffsetChoices({
  label,
  name,
  chosen,
}: {
  label: string;
  name: string;
  chosen: number[];
}): ReactNode {
  const offsets = [...new Set([...USUAL_OFFSETS, ...chosen])].sort((a, b) => a - b);
  return (
    <Choices
      label={label}
      name={name}
      chosen={chosen}
      options={offsets.map((minutes) => [minutes, describeOffset(minutes)])}
    />
  );
}

function describeAllDayOffset(minutes: number): string {
  const count = Math.ceil(minutes / DAY);
  const time = timeName(clockTimeOf(count * DAY - minutes));
  return count === 0 ? t('On time') : t('{count|day|days} before, {time}', { count, time });
}

/** An all-day event starts at midnight, so its offsets are chosen as times of the days before. */
export function EventOffsets({
  isAllDay,
  chosen,
}: {
  isAllDay: boolean;
  chosen?: number[];
}): ReactNode {
  const field = { label: t('Remind me before'), name: 'reminder_offset_minutes' };
  if (!isAllDay) return <OffsetChoices {...field} chosen={chosen ?? [EVENT_OFFSET]} />;
  const offsets = [...new Set([...ALL_DAY_OFFSETS, ...(chosen ?? [])])].sort((a, b) => a - b);
  return (
    <Choices
      {...field}
      chosen={chosen ?? ALL_DAY_OFFSETS.slice(0, 1)}
      options={offsets.map((minutes) => [minutes, describeAllDayOffset(minutes)])}
    />
  );
}
