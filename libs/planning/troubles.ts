import type { Language } from '#contracts/language';
import type { Obstacle } from '#contracts/planning/unfit';
import type { Schedule } from '#domain/schedule';
import { lapsedIn } from '#planner';
import { framedToSurvey, misplacedItems } from './framings';
import { entriesOf } from './standing';

const WITHOUT_PLACE = {
  unplaced: { en: 'it has no place', zh: '还没有安排' },
  missed: { en: 'it was missed', zh: '已错过' },
  unmarked: { en: 'its time has passed', zh: '时间已过' },
};

/** Why an open item has no usable place. */
export interface Trouble {
  itemId: number;
  cause: keyof typeof WITHOUT_PLACE | Obstacle['kind'];
  text: string;
}

/** All that a repair would place or move. Goals that the student places by hand wait for the student. */
export function troublesOf(schedule: Schedule, now: Date, language: Language = 'en'): Trouble[] {
  const waiting = entriesOf(schedule, now).flatMap(({ item, goal, standing: cause }) =>
    cause === 'missed' || cause === 'unmarked' || (cause === 'unplaced' && goal.mode === 'auto')
      ? [{ itemId: item.id, cause, text: WITHOUT_PLACE[cause][language] }]
      : [],
  );
  const misplaced = misplacedItems(schedule, { now, language });
  const lapsedIds =
    waiting.length > 0 ? lapsedIn(framedToSurvey(schedule, { now }).problem) : undefined;
  return [
    ...waiting.filter(({ itemId }) => !lapsedIds?.has(itemId)),
    ...misplaced.map(({ itemId, kind, text }) => ({ itemId, cause: kind, text })),
  ];
}
