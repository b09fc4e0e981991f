import { type ReactNode, useState } from 'react';
import { type ClockTimes, clockTimeOf, minuteOfDay } from '#time/span';
import { describeCause, FieldError } from '../i18n/errors';
import { t } from '../i18n/i18n';
import type { Entries } from '../ui/entries';
import { Input, type Option, Select } from '../ui/fields';
import { timeName } from './clock';

/** A time of day as the routes take it: by the clock, or in sections. */
export interface GivenTime {
  start_time?: string;
  end_time?: string;
  start_section?: number;
  end_section?: number;
}

interface TimeFieldsProps {
  /** Before each field's name, where a form has several times. */
  prefix?: string;
  time: GivenTime;
  /** None, for a school without sections. */
  sections: ClockTimes[];
  byClock: boolean;
}

const USUAL_TIMES = { start: '09:00', end: '10:00' };

/** A new start takes the end along. */
export function startingAt(times: ClockTimes, start: string): ClockTimes {
  if (!(start && times.start && times.end)) return { ...times, start };
  const shift = minuteOfDay(start) - minuteOfDay(times.start);
  return { start, end: clockTimeOf(minuteOfDay(times.end) + shift) };
}

function ClockFields({ prefix = '', time, sections }: TimeFieldsProps): ReactNode {
  const [times, setTimes] = useState({
    start: time.start_time ?? sections[(time.start_section ?? 0) - 1]?.start ?? USUAL_TIMES.start,
    end: time.end_time ?? sections[(time.end_section ?? 0) - 1]?.end ?? USUAL_TIMES.end,
  });
  return (
    <>
      <Input
        label={t('Starts')}
        name={`${prefix}start_time`}
        type="time"
        required
        value={times.start}
        onChange={({ target }) => setTimes(startingAt(times, target.value))}
      />
      <Input
        label={t('Ends')}
        name={`${prefix}end_time`}
        type="time"
        required
        value={times.end}
        hint={times.end && times.end < times.start ? t('On the next day') : undefined}
        onChange={({ target }) => setTimes({ ...times, end: target.value })}
      />
    </>
  );
}

function SectionFields({ prefix = '', time, sections }: TimeFieldsProps): ReactNode {
  const [[first, last], setRange] = useState<[number, number]>([
    time.start_section ?? 1,
    time.end_section ?? Math.min(2, sections.length),
  ]);
  const optionsOf = (edge: keyof ClockTimes): Option[] =>
    sections.map((section, index) => [index + 1, `${index + 1} · ${timeName(section[edge])}`]);
  const startAt = (section: number): void =>
    setRange([section, Math.min(section + last - first, sections.length)]);
  return (
    <>
      <Select
        label={t('First section')}
        name={`${prefix}start_section`}
        options={optionsOf('start')}
        value={first}
        onChange={({ target }) => startAt(Number(target.value))}
      />
      <Select
        label={t('Last section')}
        name={`${prefix}end_section`}
        options={optionsOf('end').slice(first - 1)}
        value={last}
        onChange={({ target }) => setRange([first, Number(target.value)])}
      />
    </>
  );
}

/** A start and an end. Where the school has sections, the student chooses how to give them. */
export function TimeFields(props: TimeFieldsProps): ReactNode {
  const hasSections = props.sections.length > 0;
  const [byClock, setByClock] = useState(props.byClock || !hasSections);
  return (
    <div className="time-fields">
      {hasSections && (
        <Select
          label={t('Time')}
          value={byClock ? 'clock' : 'sections'}
          onChange={({ target }) => setByClock(target.value === 'clock')}
          options={[
            ['sections', t('In sections')],
            ['clock', t('By the clock')],
          ]}
        />
      )}
      {byClock ? <ClockFields {...props} /> : <SectionFields {...props} />}
    </div>
  );
}

export function givenTimeOf(entries: Entries, prefix = ''): GivenTime {
  if (entries.flag(`${prefix}start_section`)) {
    return {
      start_section: entries.number(`${prefix}start_section`),
      end_section: entries.number(`${prefix}end_section`),
    };
  }
  const [start_time, end_time] = [
    entries.text(`${prefix}start_time`),
    entries.text(`${prefix}end_time`),
  ];
  if (start_time === end_time)
    throw new FieldError(`${prefix}end_time`, describeCause({ code: 'ends-before-start' }));
  return { start_time, end_time };
}
