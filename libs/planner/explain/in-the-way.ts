import type { Obstacle } from '#contracts/planning/unfit';
import { range } from '#collections';
import { contains } from '#time/span';
import type { Item } from '../model/item';
import type { Hindrance, Layout } from './layout';

const MAX_COURSES_NAMED = 4;
/** A long window is sampled, on every day of the week alike. */
const MAX_WEEKS_SAMPLED = 4;
const STEP_MINUTES = 30;
/** What the student can change comes first. */
const KINDS_IN_TURN: Obstacle['kind'][] = ['rule', 'settings', 'order', 'item', 'course', 'past'];

function sampledDays({ firstDay, lastDay }: Item): number[] {
  const every = Math.ceil((lastDay - firstDay + 1) / 7 / MAX_WEEKS_SAMPLED);
  return range(firstDay, lastDay).filter((day) => Math.floor((day - firstDay) / 7) % every === 0);
}

/** What takes an item's places away over all its window, by kind and then by how many. */
export function inTheWayOf(layout: Layout, item: Item): Obstacle[] {
  const say = layout.model.phrases.obstacles;
  if (item.firstDay > item.lastDay) return [{ kind: 'class_dates', text: say.noOpenDay(item) }];
  const days = item.sections ? range(item.firstDay, item.lastDay) : sampledDays(item);
  const usual = days
    .flatMap((day) => layout.spansOn(item, day, STEP_MINUTES))
    .filter((span) => layout.isUsual(item, span));
  const spans = usual.filter((span) => contains(item.window, span));
  if (spans.length === 0) {
    const fitsHours =
      !item.sections && layout.model.hours.some(({ start, end }) => end - start >= item.minutes);
    if (usual.length === 0 && !fitsHours) return [{ kind: 'blocks', text: say.tooLong(item) }];
    return [
      { kind: 'class_dates', text: say.window(item) },
      { kind: 'settings', text: say.hours },
    ];
  }

  const tolls = new Map<string, { obstacle: Obstacle; toll: number }>();
  const charge = ({ kind, text: own }: Obstacle): void => {
    const text = kind === 'item' ? say.otherItems : own;
    tolls.set(text, { obstacle: { kind, text }, toll: (tolls.get(text)?.toll ?? 0) + 1 });
  };
  const isClosing = ({ kind, quota }: Hindrance): boolean => kind === 'rule' && !quota;
  const hasOrder = layout.classmatesOf(item).length > 0 || item.review !== undefined;
  for (const span of spans) {
    const hindrances = layout.hindrancesButOrder(item, span).filter(({ isSoft }) => !isSoft);
    // Courses and items count only where the rules would have let the item be.
    const telling = hindrances.some(isClosing) ? hindrances.filter(isClosing) : hindrances;
    telling.filter(({ isMargin }) => !isMargin || telling.length === 1).forEach(charge);
    if (hindrances.length === 0 && hasOrder) charge({ kind: 'order', text: say.order });
  }

  const ranked = [...tolls.values()]
    .sort((a, b) => b.toll - a.toll)
    .map(({ obstacle }) => obstacle);
  return KINDS_IN_TURN.flatMap((turn) =>
    ranked
      .filter(({ kind }) => kind === turn)
      .slice(0, turn === 'course' ? MAX_COURSES_NAMED : undefined),
  );
}
