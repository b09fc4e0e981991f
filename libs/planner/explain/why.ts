import type { Obstacle } from '#contracts/planning/unfit';
import type { LocalDate } from '#contracts/values';
import { range } from '#collections';
import { wholeDay } from '#rules/calendar';
import { minuteOn, type Span } from '#time/span';
import { unionOf } from '#time/span-sets';
import type { Item } from '../model/item';
import { Model } from '../model/model';
import type { Problem } from '../problem';
import { wasOutOfOrder } from './faults';
import { inTheWayOf } from './in-the-way';
import { bindsByHand, type Hindrance, Layout, obstaclesAmong } from './layout';

const FINE_STEP_MINUTES = 5;
/** For counting the days of a whole window. */
const COARSE_STEP_MINUTES = 30;

export interface Answer {
  allowed: boolean;
  in_the_way: Obstacle[];
  reasons: string[];
}

/** A run of sections that an item may take or, for one in minutes, a stretch that it may lie within. */
export interface OpenPlace {
  span: Span;
  /** The planner could choose it too. */
  isPreferred: boolean;
}

const bindsPlanner = ({ isSoft }: Hindrance): boolean => !isSoft;

/** Answers questions about one item, while the others stay where they are. */
export class Explainer {
  private readonly model: Model;
  private readonly layout: Layout;
  private readonly item: Item;

  constructor(problem: Problem, itemId: number) {
    this.model = new Model(problem);
    this.layout = new Layout(this.model);
    const item = this.model.item(itemId);
    if (!item) throw new Error(`The problem has no item ${itemId}`);
    this.item = item;
  }

  whyHere(): Answer {
    const { layout, item, model } = this;
    const say = model.phrases.here;
    const otherDays = this.otherDayCount();
    if (!item.home) {
      const obstacles = otherDays > 0 ? [] : inTheWayOf(layout, item);
      const reason = otherDays > 0 ? say.notPlacedYet(otherDays) : say.noRoom(obstacles);
      return { allowed: otherDays > 0, in_the_way: obstacles, reasons: [reason] };
    }

    const hindrances = layout.hindrancesAt(item, item.home);
    const faults = obstaclesAmong(hindrances.filter(bindsByHand), item);
    const preferences = hindrances.filter(
      ({ isSoft, kind }) => isSoft === true || kind === 'settings',
    );
    const confining = inTheWayOf(layout, item).filter(({ kind }) => kind === 'rule');
    const margin = (item.deadline ?? -Infinity) - item.home.end;
    const isHabit = item.goal.kind === 'habit';
    const reasons = [
      faults.length > 0 && say.inSpiteOf(faults),
      ...(isHabit ? [say.habit] : this.idealDayInWords()),
      item.isByHand === true && say.byHand,
      margin >= 0 && say.ready(margin, item.home.end + margin),
      preferences.length > 0 && say.against(preferences),
      confining.length > 0 && say.narrowedBy(confining),
      !isHabit && (otherDays === 0 ? say.noOtherDay : say.otherDays(otherDays)),
    ];
    return {
      allowed: faults.length === 0,
      in_the_way: faults,
      reasons: reasons.filter((reason) => reason !== false),
    };
  }

  whyNotAt(span: Span): Answer {
    const say = this.model.phrases.there;
    const obstacles = obstaclesAmong(this.hindrancesToMove(span).filter(bindsByHand), this.item);
    if (obstacles.length > 0)
      return { allowed: false, in_the_way: obstacles, reasons: [say.barred(obstacles)] };
    return { allowed: true, in_the_way: [], reasons: [say.allowed, ...this.drawbacksOf(span)] };
  }

  whyNotOn(date: LocalDate): Answer {
    const { model, layout, item } = this;
    const say = model.phrases.there;
    const all = layout.spansOn(item, model.dayOf(minuteOn(date)), FINE_STEP_MINUTES);
    const usual = all.filter((span) => layout.isUsual(item, span));
    const tried = (usual.length > 0 ? usual : all).map((span) => ({
      span,
      hindrances: this.hindrancesToMove(span),
    }));
    const open =
      tried.find(({ hindrances }) => hindrances.length === 0) ??
      tried.find(({ hindrances }) => !hindrances.some(bindsPlanner));
    if (open) {
      const reasons = [say.dayAllowed(open.span.start), ...this.drawbacksOf(open.span)];
      return { allowed: true, in_the_way: [], reasons };
    }

    const hard = tried.map(({ hindrances }) => hindrances.filter(bindsPlanner));
    // What closes the whole day makes the rest beside the point.
    const closing = (hard[0] ?? []).filter(({ text }) =>
      hard.every((some) => some.some((one) => one.text === text)),
    );
    const found = obstaclesAmong(closing.length > 0 ? closing : hard.flat(), item);
    const obstacles: Obstacle[] =
      found.length > 0 ? found : [{ kind: 'blocks', text: model.phrases.obstacles.blocks }];
    return { allowed: false, in_the_way: obstacles, reasons: [say.dayBarred(date, obstacles)] };
  }

  /** Where the student may put it on a day. */
  placesOn(date: LocalDate): OpenPlace[] {
    const { model, layout, item } = this;
    const places = layout
      .spansOn(item, model.dayOf(minuteOn(date)), FINE_STEP_MINUTES)
      .flatMap((span) => {
        const hindrances = this.hindrancesToMove(span);
        return hindrances.some(bindsByHand) ? [] : [{ span, isPreferred: hindrances.length === 0 }];
      });
    if (item.sections) return places;
    const stretchesOf = (isPreferred: boolean): OpenPlace[] =>
      unionOf(
        places.filter((place) => place.isPreferred || !isPreferred).map(({ span }) => span),
      ).map(({ start, end }) => ({
        span: { start, end: Math.min(end, wholeDay(model.day(model.dayOf(start))).end) },
        isPreferred,
      }));
    return [...stretchesOf(false), ...stretchesOf(true)];
  }

  /** What holds against a move, leaving out faults that it would not make worse. */
  private hindrancesToMove(span: Span): Hindrance[] {
    const { layout, item } = this;
    const staysOnItsDay = layout.dayOf(item) === this.model.dayOf(span.start);
    return layout
      .hindrancesAt(item, span)
      .filter((one) => !(one.kind === 'order' && wasOutOfOrder(one, item.id, layout)))
      .filter(({ quota, isSoft }) => !(quota && !isSoft && staysOnItsDay));
  }

  private otherDayCount(): number {
    const { layout, item } = this;
    const isOpen = (span: Span): boolean =>
      layout.isUsual(item, span) && !this.hindrancesToMove(span).some(bindsPlanner);
    return range(item.firstDay, item.lastDay).filter(
      (day) =>
        day !== layout.dayOf(item) && layout.spansOn(item, day, COARSE_STEP_MINUTES).some(isOpen),
    ).length;
  }

  private get idealDay(): number {
    const { item, model, layout } = this;
    const reviewed = model.item(item.review?.afterId);
    const from = reviewed && layout.dayOf(reviewed);
    if (from === undefined || !item.review) return item.pacedDay;
    return Math.max(item.firstDay, Math.min(item.lastDay, from + item.review.idealDays));
  }

  private idealDayInWords(): string[] {
    const { item, model, layout, idealDay } = this;
    if (layout.dayOf(item) === idealDay) return [model.phrases.here.onIdealDay(item)];
    if (item.firstDay > item.lastDay) return [];
    const { date } = model.day(idealDay);
    return [model.phrases.here.idealDay(item, date), ...this.whyNotOn(date).reasons];
  }

  /** What speaks against a place that is allowed. */
  private drawbacksOf(span: Span): string[] {
    const { model, layout, item, idealDay } = this;
    const say = model.phrases.there;
    const [here, day] = [layout.dayOf(item), model.dayOf(span.start)];
    const hindrances = layout.hindrancesAt(item, span);
    const preferences = hindrances.filter(({ isSoft }) => isSoft);
    const habits = hindrances.filter(({ kind }) => kind === 'blocks' || kind === 'settings');
    const drawbacks = [
      preferences.length > 0 && say.against(preferences),
      habits.length > 0 && say.notChosen(habits),
      day > item.lastSafeDay && say.late,
    ];
    if (here !== undefined) {
      const detour = Math.abs(day - idealDay) - Math.abs(here - idealDay);
      const others = layout.minutesOn(day, item);
      drawbacks.push(
        detour > 0 && say.further(detour, model.day(idealDay).date),
        others > layout.minutesOn(here, item) && say.busier(others),
        !item.sections &&
          model.busyMinutesOn(day) > model.busyMinutesOn(here) &&
          say.moreDuties(model.busyMinutesOn(day)),
      );
    }
    const told = drawbacks.filter((drawback) => drawback !== false);
    return told.length === 0 && here !== undefined ? [say.noNeed] : told;
  }
}
