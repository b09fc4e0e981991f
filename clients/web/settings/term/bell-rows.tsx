import type { ReactNode } from 'react';
import type { ClockTimes } from '#time/span';
import { t } from '../../i18n/i18n';
import { startingAt } from '../../time/time-fields';

export function BellRows({
  bells,
  onChange,
}: {
  bells: ClockTimes[];
  onChange: (bells: ClockTimes[]) => void;
}): ReactNode {
  return (
    <ol className="bells">
      {bells.map((bell, index) => (
        <li key={index}>
          <span className="muted">{index + 1}</span>
          <input
            type="time"
            name="bells"
            required
            aria-label={t('Start of section {number}', { number: index + 1 })}
            value={bell.start}
            onChange={({ target }) => onChange(bells.with(index, startingAt(bell, target.value)))}
          />
          <span className="muted">–</span>
          <input
            type="time"
            name="bells"
            required
            aria-label={t('End of section {number}', { number: index + 1 })}
            value={bell.end}
            onChange={({ target }) => onChange(bells.with(index, { ...bell, end: target.value }))}
          />
        </li>
      ))}
    </ol>
  );
}
