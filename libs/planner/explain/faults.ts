import type { Obstacle } from '#contracts/planning/unfit';
import { range } from '#collections';
import { DAY_MINUTES, type Span } from '#time/span';
import type { Item } from '../model/item';
import { violates, Model } from '../model/model';
import type { Problem } from '../problem';
import { Board } from '../search/board';
import { bindsByHand, type Hindrance, Layout, obstaclesAmong } from './layout';

export interface Fault extends Obstacle {
  itemId: number;
}

/** A hard pin is the one rule that taking an item off the plan breaks. */
function pinsOn(id: number, { model }: Layout): Hindrance[] {
  const item = model.item(id);
  if (!item?.home) return [];
  const elsewhere = { start: item.home.start + 1, end: item.home.end + 1 };
  return model
    .rulesOf(item)
    .restrictions.filter(
      (restriction) =>
        !restriction.isSoft &&
        restriction.starts?.[0] === restriction.starts?.[1] &&
        !restriction.closed &&
        violates(restriction, elsewhere),
    )
    .map(({ ruleIndex }) => ({ kind: 'rule', text: model.nameOfRule(ruleIndex) }));
}

/** The two were out of order already. */
export function wasOutOfOrder({ rival }: Hindrance, id: number, before: Layout): boolean {
  const [item, other] = [before.model.item(id), before.model.item(rival?.id)];
  if (!item?.home || !other?.home) return false;
  const [first, second] =
    item.index < other.index ? [item.home, other.home] : [other.home, item.home];
  const isReview = item.review?.afterId === other.id || other.review?.afterId === item.id;
  const step = isReview ? DAY_MINUTES : 1;
  return Math.floor(first.start / step) >= Math.floor(second.start / step);
}

/** No day that the item now counts on is further over the quota than it was. */
function wasAsFull(
  { quota }: Hindrance,
  item: Item,
  at: Span,
  before: Layout,
  after: Layout,
): boolean {
  if (!quota) return false;
  const earlier = before.model.quotas.find(
    ({ ruleIndex, members }) =>
      ruleIndex === quota.ruleIndex && members.some(({ goal }) => goal.id === item.goal.id),
  );
  const [dayBefore, dayAfter] = [before.model.dayOf(at.start), after.model.dayOf(at.start)];
  const cap = quota.capOn(after.model.day(dayAfter));
  return range(0, quota.days - 1).every(
    (later) =>
      after.load(quota, dayAfter + later) <=
      Math.max(cap, earlier ? before.load(earlier, dayBefore + later) : 0),
  );
}

function newHindrances(item: Item, before: Layout, after: Layout): Hindrance[] {
  const { home } = item;
  if (!home) return pinsOn(item.id, before);
  const { model } = after;
  return after
    .hindrancesAt(item, home)
    .filter(bindsByHand)
    .flatMap((hindrance) => {
      switch (hindrance.kind) {
        case 'item':
          return [];
        case 'course': {
          const wouldHost = !model.clashes(
            { ...item, goal: { ...item.goal, allowEmbed: true } },
            home,
          );
          const text = model.phrases.obstacles.embedding(item.goal.name, hindrance.text);
          return wouldHost ? [{ ...hindrance, text }] : [];
        }
        case 'order':
          return wasOutOfOrder(hindrance, item.id, before) ? [] : [hindrance];
        default:
          return wasAsFull(hindrance, item, home, before, after) ? [] : [hindrance];
      }
    });
}

/** What some items break where a student put them, leaving out overlaps and faults that they found there. */
export function newFaultsOf(before: Problem, after: Problem, itemIds: readonly number[]): Fault[] {
  const [earlier, later] = [new Layout(new Model(before)), new Layout(new Model(after))];
  return itemIds.flatMap((itemId) => {
    const item = later.model.item(itemId);
    const obstacles = item ? obstaclesAmong(newHindrances(item, earlier, later), item) : [];
    return obstacles.map((obstacle) => ({ itemId, ...obstacle }));
  });
}

/** The items that cannot stay where they are, each with one cause. Of two in conflict, only one is named. */
export function misplacedIn(problem: Problem): Fault[] {
  const board = new Board(new Model(problem));
  board.putAtHome();
  const { model } = board;
  const layout = new Layout(model, board.spans());
  return model.items.flatMap((item) => {
    if (!item.home || layout.spanOf(item)) return [];
    const hindrances = layout
      .hindrancesAt(item, item.home)
      .filter(({ isSoft, kind }) => !isSoft && kind !== 'blocks');
    const [obstacle] = [
      ...obstaclesAmong(hindrances.filter(bindsByHand), item),
      ...obstaclesAmong(model.isExempt(item) ? [] : hindrances, item),
    ];
    return obstacle ? [{ itemId: item.id, ...obstacle }] : [];
  });
}

/** The ids of the habits' days that no plan needs to place. */
export function lapsedIn(problem: Problem): Set<number> {
  const model = new Model(problem);
  return new Set(model.items.filter((item) => model.hasLapsed(item)).map(({ id }) => id));
}
