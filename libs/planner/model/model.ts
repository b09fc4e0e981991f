import type { Rule } from '#contracts/planning/rule';
import { groupBy } from '#collections';
import { type Calendar, type Day, type DayParts, timeMatching, wholeDay } from '#rules/calendar';
import { type Names, ruleInWords } from '#rules/describe';
import type { Quota } from '#rules/kind';
import { kindOf } from '#rules/kinds';
import { covers } from '#rules/scope';
import { type LocalMinute, minutesOf, overlaps, type Span } from '#time/span';
import {
  holds,
  minutesIn,
  type SpanSet,
  touches,
  unionOf,
  widened,
  within,
  without,
} from '#time/span-sets';
import { type Phrases, phrasesIn } from '../phrases/phrases';
import type { Problem, Settings } from '../problem';
import { dayOf, type Item, itemsOf } from './item';

interface FromRule {
  ruleIndex: number;
  isSoft: boolean;
}

/** Time that a rule closes, or the only starts that it leaves. */
export type Restriction = FromRule & {
  closed?: SpanSet;
  starts?: readonly [LocalMinute, LocalMinute];
};
export type ItemQuota = FromRule & Quota & { members: readonly Item[] };

/** What the rules ask of one item. */
interface ItemRules {
  restrictions: Restriction[];
  quotas: ItemQuota[];
  isOrdered: boolean;
}

export function violates({ closed, starts }: Restriction, span: Span): boolean {
  if (closed) return touches(closed, span);
  return starts !== undefined && (span.start < starts[0] || span.start > starts[1]);
}

/** A problem, indexed for asking what holds for an item at a time. Every step shares it. */
export class Model {
  readonly calendar: Calendar;
  readonly settings: Settings;
  readonly phrases: Phrases;
  readonly items: readonly Item[];
  readonly quotas: ItemQuota[] = [];
  readonly hours: SpanSet;
  /** Lessons and events: all, those that allow study, and the others. */
  readonly busy: SpanSet;
  readonly hosts: SpanSet;
  readonly strict: SpanSet;
  /** Those of the first term that is not over, for naming sections. */
  readonly parts: DayParts;
  private readonly itemRules: ItemRules[];
  private readonly itemsById: Map<number, Item>;

  readonly names: Names = {
    ofGoal: (goalId) => this.problem.goals.find(({ id }) => id === goalId)?.name,
    ofItem: (id) => this.item(id)?.name,
  };

  constructor(readonly problem: Problem) {
    const { calendar, settings, busy, now, clockChanges = [] } = problem;
    this.calendar = calendar;
    this.settings = settings;
    this.phrases = phrasesIn(problem.language);
    this.items = itemsOf(problem);
    this.itemsById = new Map(this.items.map((item) => [item.id, item]));
    this.hours = without(timeMatching(settings.hours, calendar), unionOf(clockChanges));
    this.busy = unionOf(busy);
    this.hosts = unionOf(busy.filter(({ embeddable }) => embeddable));
    this.strict = unionOf(busy.filter(({ embeddable }) => !embeddable));
    this.parts = calendar.find((day) => day.parts.length && wholeDay(day).end > now)?.parts ?? [];
    this.itemRules = this.items.map(() => ({ restrictions: [], quotas: [], isOrdered: true }));
    problem.rules.forEach(({ rule }, index) => this.impose(rule, index));
  }

  item(id: number | undefined): Item | undefined {
    return id === undefined ? undefined : this.itemsById.get(id);
  }

  dayOf(minute: LocalMinute): number {
    return dayOf(this.problem, minute);
  }

  day(index: number): Day {
    const day = this.calendar[index];
    if (!day) throw new Error(`The calendar has no day ${index}`);
    return day;
  }

  rulesOf(item: Item): ItemRules {
    const itemRules = this.itemRules[item.index];
    if (!itemRules) throw new Error(`Item ${item.id} belongs to another model`);
    return itemRules;
  }

  /** Whether a span lies in lessons that allow study, from its first section to its last. */
  isHosted(span: Span): boolean {
    const sections = this.calendar[this.dayOf(span.start)]?.sections ?? [];
    const ends = [span.start, span.end - 1].map((start) => ({ start, end: start + 1 }));
    const parts = [...ends, ...sections.filter((section) => overlaps(section, span))];
    return parts.every((part) => touches(this.hosts, part));
  }

  /** An item overlaps a lesson only if that hosts all of it, and its goal allows that. */
  clashes({ goal }: Item, span: Span): boolean {
    if (!touches(this.busy, span)) return false;
    return !goal.allowEmbed || touches(this.strict, span) || !this.isHosted(span);
  }

  lacksTravel(span: Span): boolean {
    const others = touches(this.hosts, span) ? this.strict : this.busy;
    return touches(others, widened(span, this.settings.travelMinutes));
  }

  busyMinutesOn(day: number): number {
    return minutesIn(within(this.busy, wholeDay(this.day(day))));
  }

  isInHours(span: Span): boolean {
    return holds(this.hours, span);
  }

  /** Where the student put or pinned it, an item need not heed hours, travel and breaks. */
  isExempt(item: Item): boolean {
    const isPin = ({ isSoft, starts }: Restriction): boolean =>
      !isSoft && !!starts && starts[0] === starts[1];
    return item.isByHand === true || this.rulesOf(item).restrictions.some(isPin);
  }

  /** A habit's day lapses, and is no fault, if it has no study hours, they have passed or the rules close them. */
  hasLapsed(item: Item): boolean {
    const { goal, home, window, minutes, isFixed } = item;
    if (goal.kind !== 'habit' || isFixed) return false;
    const hours = within(this.hours, window);
    if (hours.length === 0 && !(home && this.isExempt(item))) return true;

    const closings = this.rulesOf(item).restrictions.flatMap(({ isSoft, closed }) =>
      closed && !isSoft ? [closed] : [],
    );
    if (home && !closings.some((spans) => touches(spans, home))) return false;
    const hasRoom = (open: SpanSet): boolean => open.some((span) => minutesOf(span) >= minutes);
    const ahead: SpanSet = within(hours, { start: this.problem.now, end: window.end });
    return hasRoom(hours) && !hasRoom(closings.reduce(without, ahead));
  }

  /** What explanations call a rule. */
  nameOfRule(ruleIndex: number): string {
    const stated = this.problem.rules[ruleIndex];
    if (!stated) throw new Error(`The problem has no rule ${ruleIndex}`);
    const words = ruleInWords(stated.rule, this.parts, this.names)[this.phrases.language];
    return stated.firmName ?? this.phrases.obstacles.rule(words);
  }

  private impose(rule: Rule, ruleIndex: number): void {
    const kind = kindOf(rule);
    const origin = { ruleIndex, isSoft: rule.soft ?? false };
    const covered = this.items.filter(({ id, goal }) => covers(rule, id, goal.id));
    const closed = kind.closedTime?.(rule, this.calendar);
    const startsOf = kind.startsOf?.(rule, this.calendar);
    for (const item of covered) {
      const [itemRules, starts] = [this.rulesOf(item), startsOf?.(item)];
      if (closed ?? starts) itemRules.restrictions.push({ ...origin, closed, starts });
      if (kind.liftsOrder) itemRules.isOrdered = false;
    }

    const quota = kind.quota?.(rule);
    if (!quota) return;
    for (const members of groupBy(covered, ({ goal }) => quota.isPerGoal && goal).values()) {
      const imposed = { ...origin, ...quota, members };
      this.quotas.push(imposed);
      for (const item of members) this.rulesOf(item).quotas.push(imposed);
    }
  }
}
