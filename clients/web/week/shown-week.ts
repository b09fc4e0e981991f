import { goTo, route } from '../app/route';
import { useStore } from '../data/store';
import { useTerm } from '../data/term';
import { clamp, isDate, mondayOf } from '../time/dates';
import { useNow } from '../time/use-now';

/** The address names any day of the week on screen. Without one, it is the week nearest today. */
export function useShownMonday(): string {
  const [, date = ''] = useStore(route);
  const { start_date, end_date } = useTerm();
  const today = useNow().date;
  return mondayOf(isDate(date) ? date : clamp(today, start_date, end_date));
}

export const showWeekOf = (date: string): void => goTo(`week/${date}`);
