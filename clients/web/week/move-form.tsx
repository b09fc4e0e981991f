import { type ReactNode, useState } from 'react';
import type { Draft, StudyItem } from '../data/api';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { addDays, clamp, weekOf } from '../time/dates';
import { briefSlotName, shortDate } from '../time/format';
import { useNow } from '../time/use-now';
import { closeDialog } from '../ui/dialog';
import { type Option, Select } from '../ui/fields';
import { type Entries, Form } from '../ui/form';
import { type Slot, slotOf } from './blocks';
import { moveItem, type Place, usePlaces } from './moves';
import { showWeekOf } from './shown-week';

interface MoveFormProps {
  item: StudyItem;
  slot?: Slot;
  draft?: Draft;
}

function optionOf(place: Place): Option {
  return [`${place.date} ${place.start_section}`, briefSlotName(slotOf(place.date, place))];
}

/** Does what a drag does, for the keyboard, and reaches other weeks too. */
export function MoveForm({ item, slot, draft }: MoveFormProps): ReactNode {
  const { start_date, end_date, weeks } = useTerm();
  const today = clamp(useNow().date, start_date, end_date);
  const [week, setWeek] = useState(weekOf(clamp(slot?.date ?? today, today, end_date), start_date));
  const places = usePlaces(item, week);

  async function move(entries: Entries): Promise<void> {
    const [date = '', section] = entries.text('place').split(' ');
    await moveItem(item, { date, start_section: Number(section) }, draft);
    showWeekOf(date);
  }

  return (
    <Form inline submit={t('Move')} onSubmit={move} onDone={closeDialog}>
      <Select
        label={t('In week')}
        value={week}
        onChange={({ target }) => setWeek(Number(target.value))}
        options={Array.from({ length: weeks }, (_, index) => [
          index + 1,
          `${t('Week {week}', { week: index + 1 })} · ${shortDate(addDays(start_date, index * 7))}`,
        ])}
      />
      <Select
        label={t('Move to')}
        name="place"
        required
        options={[
          ['', places?.length === 0 ? t('No free place') : t('Choose a place')],
          ...(places ?? []).map(optionOf),
        ]}
      />
    </Form>
  );
}
