import { goTo, isPhone, route } from '../app/route';
import { useStore } from '../data/store';
import { useTerm } from '../data/term';
import { addDays, isDate, mondayOf } from '../time/dates';
import { useNow } from '../time/use-now';

/** Seven columns would leave a phone no room for names. */
const PHONE_DAYS = 3;

export interface ShownDays {
  from: string;
  to: string;
  turn: (pages: number) => void;
}

export const showWeekOf = (date: string): void => goTo(`week/${date}`);

/** The address names a day on screen. Without one it is today, or the start of a term ahead. */
export function useShownDays(): ShownDays {
  const [, named = ''] = useStore(route);
  const { start_date } = useTerm();
  const today = useNow().date;
  const count = useStore(isPhone) ? PHONE_DAYS : 7;
  const usual = start_date > today ? start_date : today;
  const date = isDate(named) ? named : usual;
  const from = count === 7 ? mondayOf(date) : date;
  return {
    from,
    to: addDays(from, count - 1),
    turn: (pages) => showWeekOf(addDays(from, pages * count)),
  };
}
