import { groupBy } from '#collections';
import { type Day, spanOfSections } from '#rules/calendar';
import { DAY_MINUTES, type LocalMinute, minutesOf, overlaps, type Span } from '#time/span';
import { intersectionOf, type SpanSet, touches, unionOf, widened, without } from '#time/span-sets';
import type { Item } from './item';
import { type Restriction, violates, type Model } from './model';

export const NO_SECTION = -1;

/** A range of starts on one day that are all equally good for an item. */
export interface Option {
  day: number;
  first: LocalMinute;
  last: LocalMinute;
  /** How long the item takes there. */
  minutes: number;
  /** How many preferences it breaks there. */
  breaks: number;
  isEmbedded: boolean;
  /** From 0, where it keeps to the bells. */
  section: number;
}

/** By day, in order of time. */
export type OptionsByDay = readonly (readonly Option[])[];

/** The planner's blocks: inside one part of a day, and an even way into it unless one section long. */
export function blocksOn(day: Day, sections: number): (Span & { section: number })[] {
  return day.parts.flatMap(([first, last]) => {
    const blocks = [];
    for (let start = first; start + sections - 1 <= last; start += Math.min(sections, 2)) {
      const span = spanOfSections(day, start, start + sections - 1);
      if (span) blocks.push({ ...span, section: start - 1 });
    }
    return blocks;
  });
}

const countBreaks = (restrictions: readonly Restriction[], span: Span): number =>
  restrictions.filter((restriction) => restriction.isSoft && violates(restriction, span)).length;

/** Works out where items may lie, given everything but the other items that can move. */
export class Options {
  private readonly fixedByDay: Map<number, Item[]>;
  private readonly taken: SpanSet;
  /** The time for items in minutes, away from all lessons or inside one that allows study. */
  private readonly free: SpanSet;
  private readonly hosted: SpanSet;
  /** Items of one length under the same rules share their options. */
  private readonly shared = new Map<string, OptionsByDay>();

  constructor(private readonly model: Model) {
    const { breakMinutes, travelMinutes } = model.settings;
    const fixed = model.items.flatMap((item) =>
      item.isFixed && item.home ? [{ item, at: item.home }] : [],
    );
    this.fixedByDay = groupBy(
      fixed.map(({ item }) => item),
      ({ home }) => model.dayOf(home?.start ?? 0),
    );
    this.taken = unionOf(fixed.map(({ at }) => at));
    const withBreaks = fixed.map(({ item, at }) => widened(at, item.sections ? 0 : breakMinutes));
    const awayFrom = (busy: SpanSet): Span[] =>
      without(
        model.hours,
        unionOf([...withBreaks, ...busy.map((one) => widened(one, travelMinutes))]),
      );
    this.free = awayFrom(model.busy);
    this.hosted = intersectionOf(awayFrom(model.strict), model.hosts);
  }

  /** Its options that lie wholly in a span. Its home is among them if it may stay there. */
  of(item: Item, room: Span): OptionsByDay {
    const { model } = this;
    const confining = model.rulesOf(item).restrictions.filter(({ starts }) => starts);
    const hard = confining.flatMap(({ isSoft, starts }) => (starts && !isSoft ? [starts] : []));
    const first = Math.max(room.start, ...hard.map(([from]) => from));
    const last = Math.min(...hard.map(([, to]) => to));
    const [firstDay, lastDay] = [model.dayOf(first), model.dayOf(Math.min(last, room.end))];
    const narrowed = (option: Option): Option[] => {
      const [from, to] = [
        Math.max(option.first, first),
        Math.min(option.last, last, room.end - option.minutes),
      ];
      const breaks =
        option.breaks + countBreaks(confining, { start: to, end: to + option.minutes });
      return from <= to ? [{ ...option, first: from, last: to, breaks }] : [];
    };

    const options = this.sharedBy(item).map((own, day) => {
      if (day < firstDay || day > lastDay) return NONE;
      const isInner = day > firstDay && day < lastDay - 1 && confining.length === 0;
      return isInner ? own : own.flatMap(narrowed);
    });
    const home = this.homeOf(item, room);
    if (home) {
      const others = options[home.day]?.filter(
        ({ first: a, last: b }) => a !== home.first || a !== b,
      );
      options[home.day] = [home, ...(others ?? [])].sort((a, b) => a.first - b.first);
    }
    return options;
  }

  private homeOf(item: Item, room: Span): Option | undefined {
    const { model } = this;
    const { home } = item;
    if (!home || home.start < room.start || home.end > room.end) return undefined;
    const [day, { restrictions }] = [model.dayOf(home.start), model.rulesOf(item)];
    if (restrictions.some((restriction) => !restriction.isSoft && violates(restriction, home)))
      return undefined;
    if (model.clashes(item, home) || touches(this.taken, home)) return undefined;
    if (!item.sections && !model.isExempt(item) && !this.heedsSettings(home)) return undefined;

    const section = model.day(day).sections.findIndex(({ start }) => start === home.start);
    const bells = spanOfSections(model.day(day), section + 1, section + item.sections);
    return {
      day,
      first: home.start,
      last: home.start,
      minutes: minutesOf(home),
      breaks: countBreaks(restrictions, home),
      isEmbedded: touches(model.hosts, home),
      section: item.sections && bells?.end === home.end ? section : NO_SECTION,
    };
  }

  private heedsSettings(home: Span): boolean {
    const { model } = this;
    const [day, withBreaks] = [model.dayOf(home.start), widened(home, model.settings.breakMinutes)];
    const lacksBreak = [day - 1, day, day + 1]
      .flatMap((near) => this.fixedByDay.get(near) ?? [])
      .some(
        (other) =>
          !other.sections &&
          !model.isExempt(other) &&
          other.home &&
          overlaps(other.home, withBreaks),
      );
    return model.isInHours(home) && !model.lacksTravel(home) && !lacksBreak;
  }

  private sharedBy(item: Item): OptionsByDay {
    const restrictions = this.model.rulesOf(item).restrictions.filter(({ closed }) => closed);
    const length = item.sections ? -item.sections : item.minutes;
    const key = [
      length,
      item.goal.allowEmbed,
      ...restrictions.map(({ ruleIndex }) => ruleIndex),
    ].join();
    const options =
      this.shared.get(key) ??
      (item.sections ? this.byBells(item, restrictions) : this.byClock(item, restrictions));
    this.shared.set(key, options);
    return options;
  }

  private byBells(item: Item, restrictions: readonly Restriction[]): OptionsByDay {
    const { model } = this;
    return model.calendar.map((date, day) =>
      blocksOn(date, item.sections)
        .filter((block) => !model.clashes(item, block) && !touches(this.taken, block))
        .filter((block) =>
          restrictions.every((restriction) => restriction.isSoft || !violates(restriction, block)),
        )
        .map((block) => ({
          day,
          first: block.start,
          last: block.start,
          minutes: minutesOf(block),
          breaks: countBreaks(restrictions, block),
          isEmbedded: touches(model.hosts, block),
          section: block.section,
        })),
    );
  }

  private byClock({ minutes, goal }: Item, restrictions: readonly Restriction[]): OptionsByDay {
    const { model } = this;
    const closed = unionOf(
      restrictions.flatMap((restriction) => (restriction.isSoft ? [] : (restriction.closed ?? []))),
    );
    // The starts at which the count of broken preferences, or the day, changes.
    const cuts = [
      ...restrictions
        .flatMap((restriction) => (restriction.isSoft ? (restriction.closed ?? []) : []))
        .flatMap(({ start, end }) => [start - minutes + 1, end]),
      ...model.calendar.map(({ midnight }) => midnight + DAY_MINUTES),
    ].sort((a, b) => a - b);

    const options = model.calendar.map((): Option[] => []);
    const add = (open: SpanSet, isEmbedded: boolean): void => {
      let cut = 0;
      for (const { start, end } of without(open, closed)) {
        for (let first = start; first <= end - minutes;) {
          while ((cuts[cut] ?? Infinity) <= first) cut++;
          const last = Math.min(end - minutes, (cuts[cut] ?? Infinity) - 1);
          const [day, breaks] = [
            model.dayOf(first),
            countBreaks(restrictions, { start: first, end: first + minutes }),
          ];
          options[day]?.push({
            day,
            first,
            last,
            minutes,
            breaks,
            isEmbedded,
            section: NO_SECTION,
          });
          first = last + 1;
        }
      }
    };
    add(this.free, false);
    if (goal.allowEmbed) add(this.hosted, true);
    return options.map((own) => own.sort((a, b) => a.first - b.first));
  }
}

export const NONE: readonly Option[] = [];
