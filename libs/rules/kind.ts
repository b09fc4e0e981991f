import type { Wording } from '#contracts/language';
import type { Rule } from '#contracts/planning/rule';
import type { LocalMinute, Span } from '#time/span';
import type { SpanSet } from '#time/span-sets';
import type { Calendar, Day, DayParts } from './calendar';

/** What a rule may know about an item. */
export interface RuledItem {
  id: number;
  name: string;
  /** Where it is before planning. */
  home?: Span;
  window: Span;
}

/** A cap on how many items may count on each day. */
export interface Quota {
  /** Each goal has a count of its own. */
  isPerGoal: boolean;
  /** An item counts on so many days, starting with its own. */
  days: number;
  capOn(day: Day): number;
}

/** A looser form of a rule; `null` drops the rule. */
export interface Loosening {
  words: Wording;
  rule: Rule | null;
  /** Roughly how many sections a week it gives up, to rank ways out by. */
  size: number;
}

/** The items under a rule that found no place, and where they looked. */
export interface UnfitItems {
  calendar: Calendar;
  parts: DayParts;
  /** Never empty. */
  unfit: readonly RuledItem[];
  /** The study hours, if any of the items is in minutes. */
  hours?: SpanSet;
}

/** All that there is to know about one kind of rule. */
export interface RuleKind<R extends Rule> {
  /** Without its scope and softness, which every kind shares. */
  describe(rule: R, parts: DayParts): Wording;
  /** The time that it closes to every item under it. */
  closedTime?(rule: R, calendar: Calendar): Span[];
  /** For a rule that depends on the item: the first and last moment at which that may start. */
  startsOf?(
    rule: R,
    calendar: Calendar,
  ): (item: RuledItem) => readonly [LocalMinute, LocalMinute] | undefined;
  quota?(rule: R): Quota;
  liftsOrder?: true;
  /** It speaks of where items are at one moment, so it cannot be kept. */
  isForOnePlan?: true;
  /** Whether it sets anew all that an earlier rule for the same items set. If not, both hold. */
  replaces?(rule: R, earlier: R): boolean;
  /** Whether it allows more than an earlier rule, and so is an exception to that for its items. */
  isLooser?(rule: R, earlier: R): boolean;
  /** Short of dropping it, which is always tried last. */
  loosenings?(rule: R, unfitItems: UnfitItems): Loosening[];
}
