import type { Language } from '#contracts/language';
import type { Rule, Time } from '#contracts/planning/rule';
import type { Obstacle, Verdict } from '#contracts/planning/unfit';
import type { GoalKind, PlannedFields, Priority } from '#contracts/schedule/goal';
import type { LocalDate } from '#contracts/values';
import type { Calendar } from '#rules/calendar';
import type { LocalMinute, Span } from '#time/span';

/** What the planner is asked. It is plain data, so it can cross to a worker thread. */
export interface Problem {
  /** Holds every item's place and every day on which one may be put. */
  calendar: Calendar;
  /** Nothing is put before this. */
  now: LocalMinute;
  busy: readonly Busy[];
  /** Stretches of the clock that are skipped or shown twice. They are no study hours. */
  clockChanges?: readonly Span[];
  settings: Settings;
  goals: readonly ProblemGoal[];
  rules: readonly ProblemRule[];
  /** Of reasons and ways out; English if not given. */
  language?: Language;
}

/** A lesson or an event. */
export interface Busy extends Span {
  name?: string;
  /** A goal that allows it may be studied during this. */
  embeddable?: boolean;
}

export interface Settings {
  /** When items in minutes may lie. */
  hours: readonly Time[];
  breakMinutes: number;
  travelMinutes: number;
  /** A hard limit on a day's study. */
  maxMinutesPerDay?: number;
  /** What a day should not go over, where there is no hard limit. */
  preferredMinutesPerDay?: number;
}

export interface ProblemRule {
  rule: Rule;
  /** No way out may loosen a rule that has this, and explanations call it so. */
  firmName?: string;
}

export interface ProblemGoal {
  id: number;
  name: string;
  kind: GoalKind;
  priority: Priority;
  strategy: 'steady' | 'rapid';
  allowEmbed: boolean;
  /** Whether a way out may offer a later end. An exam does not wait. */
  canExtend: boolean;
  /** In study order. */
  items: readonly ProblemItem[];
}

export interface ProblemItem extends PlannedFields {
  id: number;
  name: string;
  /** In sections it keeps to the bells; in minutes it lies in the study hours. */
  length: { sections: number } | { minutes: number };
  window: Span;
  /** What it should be ready well before. */
  deadline?: LocalMinute;
  /** Where it is now. */
  at?: Span;
  /** It stays at `at` whatever the rules say, and still counts towards limits, gaps and order. */
  isFixed?: boolean;
  /** It is done or has begun, so the study order no longer concerns it. */
  isSettled?: boolean;
  /** The student put it at `at`, where it may stay in spite of the settings. */
  isByHand?: boolean;
  /** The items of a goal keep their order within each round. */
  round?: number;
  /** It comes at least a day after the item that it repeats, and ideally `idealDays` after. */
  review?: { afterId?: number; idealDays: number; isLast: boolean };
}

/** One edit to a problem. Rules are named by their index in it. */
export type ProblemChange =
  | { kind: 'replace_rule'; index: number; rule: Rule | null }
  | { kind: 'add_rule'; rule: Rule }
  | { kind: 'extend_goal'; goalId: number; days: number }
  | { kind: 'allow_embed'; goalId: number }
  | { kind: 'add_hours'; hours: Time[] }
  | { kind: 'raise_daily_minutes'; minutes: number };

/** Concessions that were tried, and what the problem then gained without losing anything. */
export interface WayOut {
  text: string;
  changes: ProblemChange[];
  gain: { items: number; minutes: number };
}

export interface Unfit {
  itemId: number;
  minutes: number;
  /** It was left where it is, against the rules, because none may be taken off the plan. */
  stays: boolean;
  verdict: Verdict;
  reason: string;
  inTheWay: Obstacle[];
  waysOut: WayOut[];
}

/** Lower is better, compared left to right. */
export type Score = [unplaced: number, soft: number, moved: number, shape: number];

export interface Plan {
  /** Of every item that has a place, fixed or not. */
  places: { itemId: number; span: Span }[];
  unfit: Unfit[];
  /** What would have to go for the rest to keep every rule, and the best ways out of that. */
  shortfall?: { items: number; minutes: number; waysOut: WayOut[] };
  /** The days to come that are over the preferred minutes. */
  longDays: { date: LocalDate; minutes: number }[];
  score: Score;
}
