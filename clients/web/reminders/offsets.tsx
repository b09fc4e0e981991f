import type { ReactNode } from 'react';
import { t } from '../i18n/i18n';
import { Choices } from '../ui/fields';

const HOUR = 60;
const DAY = 24 * HOUR;
const USUAL_OFFSETS = [0, 5, 10, 30, HOUR, 3 * HOUR, DAY, 7 * DAY];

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
