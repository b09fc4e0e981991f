import type { Obstacle } from '#contracts/planning/unfit';
import { groupBy, range } from '#collections';
import { spanOfSections } from '#rules/calendar';
import { contains, DAY_MINUTES, minutesOf, overlaps, type Span } from '#time/span';
import { widened } from '#time/span-sets';
import type { Item } from '../model/item';
import { violates, type ItemQuota, type Model } from '../model/model';
import { blocksOn } from '../model/options';
import type { Phrases } from '../phrases/phrases';
import type { Busy } from '../problem';

/** An obstacle, with what is behind it. */
export interface Hindrance extends Obstacle {
  isSoft?: boolean;
  /** Travel or a break, which is worth naming only where nothing else is in the way. */
  isMargin?: boolean;
  /** The other item that is in the way. */
  rival?: Item;
  quota?: ItemQuota;
}

/** Blocks, settings and preferences bind the planner, and not the student. */
export function bindsByHand({ kind, isSoft }: Hindrance): boolean {
  return !isSoft && kind !== 'blocks' && kind !== 'settings';
}

/** Items at given places, to ask what keeps one of them from another place while the rest stay. */
export class Layout {
  private readonly itemsByDay: Map<number, Item[]>;
  private readonly reviewsOf: Map<number | undefined, Item[]>;
  private readonly busyByDay = new Map<number, Busy[]>();
  private readonly ruleNames: string[];
  private readonly say: Phrases['obstacles'];

  constructor(
    readonly model: Model,
    /** By item index. */
    private readonly spans: readonly (Span | undefined)[] = model.items.map(({ home }) => home),
  ) {
    const placed = model.items.filter((item) => this.spanOf(item));
    this.itemsByDay = groupBy(placed, (item) => this.dayOf(item) ?? -1);
    this.reviewsOf = groupBy(placed, ({ review }) => review?.afterId);
    this.ruleNames = model.problem.rules.map((_, index) => model.nameOfRule(index));
    this.say = model.phrases.obstacles;
    for (const busy of model.problem.busy) {
      const lastDay = Math.min(model.dayOf(busy.end), model.calendar.length);
      for (const day of range(Math.max(0, model.dayOf(busy.start) - 1), lastDay)) {
        this.busyByDay.set(day, [...(this.busyByDay.get(day) ?? []), busy]);
      }
    }
  }

  spanOf(item: Item): Span | undefined {
    return this.spans[item.index];
  }

  dayOf(item: Item): number | undefined {
    const span = this.spanOf(item);
    return span && this.model.dayOf(span.start);
  }

  /** The study on a day, without one item. */
  minutesOn(day: number, except: Item): number {
    const others = (this.itemsByDay.get(day) ?? []).filter((other) => other !== except);
    return others.reduce(
      (sum, other) => sum + minutesOf(this.spanOf(other) ?? { start: 0, end: 0 }),
      0,
    );
  }

  /** How many items count against a quota on a day. */
  load(quota: ItemQuota, day: number, except?: Item): number {
    return range(day - quota.days + 1, day)
      .flatMap((earlier) => this.itemsByDay.get(earlier) ?? [])
      .filter((item) => item !== except && this.model.rulesOf(item).quotas.includes(quota)).length;
  }

  /** Every run of sections that an item could take on a day, or every start at a step of minutes. */
  spansOn({ sections, minutes }: Item, day: number, step: number): Span[] {
    const date = this.model.day(day);
    if (sections) {
      const starts = date.parts.length > 0 ? range(1, date.sections.length) : [];
      return starts.flatMap((first) => spanOfSections(date, first, first + sections - 1) ?? []);
    }
    return range(0, DAY_MINUTES / step - 1).map((index) => {
      const start = date.midnight + index * step;
      return { start, end: start + minutes };
    });
  }

  /** Whether it is on the planner's blocks, or in the study hours. */
  isUsual(item: Item, span: Span): boolean {
    const { model } = this;
    if (!item.sections) return model.isInHours(span);
    const blocks = blocksOn(model.day(model.dayOf(span.start)), item.sections);
    return span.start === item.home?.start || blocks.some(({ start }) => start === span.start);
  }

  /** The placed items whose order against this one matters, in study order. */
  classmatesOf(item: Item): Item[] {
    const isOrdered = (one: Item): boolean => this.model.rulesOf(one).isOrdered;
    if (!isOrdered(item)) return [];
    return item.sequence.filter(
      (other) => other !== item && this.spanOf(other) && isOrdered(other),
    );
  }

  hindrancesAt(item: Item, span: Span): Hindrance[] {
    return [
      ...this.hindrancesButOrder(item, span),
      ...this.byOrder(item, span),
      ...this.bySpacing(item, span),
    ];
  }

  hindrancesButOrder(item: Item, span: Span): Hindrance[] {
    const { model, say } = this;
    const found: (Hindrance | false)[] = [
      span.start < model.problem.now && { kind: 'past', text: say.past },
      !contains(item.window, span) && { kind: 'class_dates', text: say.window(item) },
      ...this.byRules(item, span),
      ...this.byBusyTime(item, span),
      ...this.byItems(item, span),
      ...this.bySettings(item, span),
    ];
    return found.filter((hindrance) => hindrance !== false);
  }

  private byRules(item: Item, span: Span): Hindrance[] {
    const { model } = this;
    const { restrictions, quotas } = model.rulesOf(item);
    const day = model.dayOf(span.start);
    const isFull = (quota: ItemQuota): boolean =>
      range(day, day + quota.days - 1).some(
        (on) => this.load(quota, on, item) >= quota.capOn(model.day(day)),
      );
    const named = (ruleIndex: number, isSoft: boolean): Hindrance => ({
      kind: 'rule',
      text: this.ruleNames[ruleIndex] ?? '',
      isSoft,
    });
    return [
      ...restrictions
        .filter((restriction) => violates(restriction, span))
        .map((restriction) => named(restriction.ruleIndex, restriction.isSoft)),
      ...quotas.filter(isFull).map((quota) => ({ ...named(quota.ruleIndex, quota.isSoft), quota })),
    ];
  }

  private byBusyTime(item: Item, span: Span): Hindrance[] {
    if (!this.model.clashes(item, span)) return [];
    return (this.busyByDay.get(this.model.dayOf(span.start)) ?? [])
      .filter((busy) => overlaps(busy, span))
      .map(({ name }) => ({ kind: 'course', text: name ? this.say.named(name) : this.say.course }));
  }

  private neighboursOf(item: Item, span: Span): Item[] {
    const day = this.model.dayOf(span.start);
    return [day - 1, day, day + 1]
      .flatMap((near) => this.itemsByDay.get(near) ?? [])
      .filter((other) => other !== item && overlaps(this.spanOf(other) ?? span, span));
  }

  private byItems(item: Item, span: Span): Hindrance[] {
    return this.neighboursOf(item, span).map((rival) => ({
      kind: 'item',
      text: this.say.named(rival.name),
      rival,
    }));
  }

  private bySettings(item: Item, span: Span): Hindrance[] {
    const { model, say } = this;
    const { breakMinutes, travelMinutes, maxMinutesPerDay = Infinity } = model.settings;
    const isOver =
      this.minutesOn(model.dayOf(span.start), item) + minutesOf(span) > maxMinutesPerDay;
    const limit: Hindrance[] = isOver
      ? [{ kind: 'settings', text: say.dailyMinutes(maxMinutesPerDay) }]
      : [];
    if (item.sections)
      return this.isUsual(item, span) ? limit : [...limit, { kind: 'blocks', text: say.blocks }];

    const lacksBreak = this.neighboursOf(item, widened(span, breakMinutes)).some(
      (other) => !other.sections && !overlaps(this.spanOf(other) ?? span, span),
    );
    const lacksTravel = !model.clashes(item, span) && model.lacksTravel(span);
    const found: (Hindrance | false)[] = [
      ...limit,
      !model.isInHours(span) && { kind: 'settings', text: say.hours },
      lacksTravel && { kind: 'settings', text: say.travel(travelMinutes), isMargin: true },
      lacksBreak && { kind: 'settings', text: say.break(breakMinutes), isMargin: true },
    ];
    return found.filter((hindrance) => hindrance !== false);
  }

  private byOrder(item: Item, span: Span): Hindrance[] {
    return this.classmatesOf(item).flatMap((rival): Hindrance[] => {
      const comesFirst = rival.index < item.index;
      const { start } = this.spanOf(rival) ?? span;
      const isPassed = comesFirst ? span.start < start : span.start > start;
      return isPassed
        ? [{ kind: 'order', text: this.say.orderWith(rival.name, comesFirst), rival }]
        : [];
    });
  }

  private bySpacing(item: Item, span: Span): Hindrance[] {
    const day = this.model.dayOf(span.start);
    const reviewed = this.model.item(item.review?.afterId);
    const rivals = [
      ...(reviewed && (this.dayOf(reviewed) ?? -Infinity) >= day ? [reviewed] : []),
      ...(this.reviewsOf.get(item.id) ?? []).filter(
        (one) => !one.isSettled && (this.dayOf(one) ?? Infinity) <= day,
      ),
    ];
    return rivals.map((rival) => ({
      kind: 'order',
      text: this.say.reviewOf(rival.name, rival === reviewed),
      rival,
    }));
  }
}

/** Each text once. Of the classmates that a place would pass, the nearest in study order says it all. */
export function obstaclesAmong(hindrances: readonly Hindrance[], item: Item): Obstacle[] {
  const distanceOf = ({ rival }: Hindrance): number => Math.abs((rival?.index ?? 0) - item.index);
  const [nearest] = hindrances
    .filter(({ kind }) => kind === 'order')
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  const told = hindrances.filter((one) => one.kind !== 'order' || one === nearest);
  return [...new Map(told.map(({ kind, text }) => [text, { kind, text }])).values()];
}
