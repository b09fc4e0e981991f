import { type ReactNode, useState } from 'react';
import { clockTimeOf, minuteOfDay } from '#time/span';
import { useTermOn } from '../data/agenda';
import type { Draft, PlacedItem, StudyItem } from '../data/api';
import { listOf, t } from '../i18n/i18n';
import { sectionsOn } from '../time/bells';
import { isDate } from '../time/dates';
import { timesName } from '../time/format';
import { type GivenTime, givenTimeOf, TimeFields } from '../time/time-fields';
import { useNow } from '../time/use-now';
import { DialogForm } from '../ui/dialog';
import { Input } from '../ui/fields';
import type { Entries } from '../ui/form';
import { moveItem, useOpenStretches } from './moves';

export interface ItemProps {
  item: StudyItem;
  place?: PlacedItem & { date: string };
  draft?: Draft;
}

const USUAL_START = '09:00';

function firstTimeOf({ minutes, duration }: StudyItem): GivenTime {
  if (minutes === null) return { start_section: 1, end_section: duration };
  return { start_time: USUAL_START, end_time: clockTimeOf(minuteOfDay(USUAL_START) + minutes) };
}

/** Does what a drag does, and places an item that has no place. */
export function MoveForm({ item, place, draft }: ItemProps): ReactNode {
  const today = useNow().date;
  const [typed, setTyped] = useState(place?.date ?? today);
  const date = isDate(typed) ? typed : today;
  const stretches = useOpenStretches(item, date, date);
  const open = stretches?.preferred.length ? stretches.preferred : stretches?.allowed;
  const hint = open?.length
    ? t('Free: {times}', { times: listOf(open.map(timesName)) })
    : open && t('No free place');

  const move = (entries: Entries): Promise<void> =>
    moveItem(item, { date, ...givenTimeOf(entries) }, draft);

  return (
    <DialogForm submit={place ? t('Move') : t('Place it')} onSubmit={move}>
      <Input
        label={t('Date')}
        hint={hint}
        name="date"
        type="date"
        required
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <TimeFields
        time={place ?? firstTimeOf(item)}
        sections={sectionsOn(useTermOn(date), date)}
        byClock={place?.by_clock ?? item.minutes !== null}
      />
    </DialogForm>
  );
}
