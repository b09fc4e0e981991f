import { goTo, isPhone, route } from '../app/route';
import { useStore } from '../data/store';
import { useTerm } from '../data/term';
import { firstDayOf } from '../time/conventions';
import { addDays, isDate } from '../time/dates';
import { useNow } from '../time/use-now';

/** Seven columns would leave a phone no room for names. */
const PHONE_DAYS = 3;

export interface ShownDays {
  from: string;
  to: string;
  isWeek: boolean;
  turn: (pages: number) => void;
}

export const showWeekOf = (date: string): void => goTo(`week/${date}`);

/** The days on screen that hold a date. `show` goes to another. */
export function useDaysWith(date: string, show: (date: string) => void): ShownDays {
  const isWeek = !useStore(isPhone);
  const [from, count] = isWeek ? [firstDayOf(date), 7] : [date, PHONE_DAYS];
  return {
    from,
    to: addDays(from, count - 1),
    isWeek,
    turn: (pages) => show(addDays(from, pages * count)),
  };
}

/** The address names a day on screen. Without one it is today, or the start of a term ahead. */
export function useShownDays(): ShownDays {
  const [, named = ''] = useStore(route);
  const { start_date } = useTerm();
  const today = useNow().date;
  const usual = start_date > today ? start_date : today;
  return useDaysWith(isDate(named) ? named : usual, showWeekOf);
}
