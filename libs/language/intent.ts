import type { Rule } from '#contracts/planning/rule';
import type { LocalDate } from '#contracts/values';
import type { Time } from './times/time';

export interface Arrangement {
  kind: 'arrange';
  rules: Rule[];
  /** "From now on". */
  isStanding: boolean;
  /** Only these are to be planned. */
  goalIds?: number[];
}

/** A time that is fine after all. */
export interface Permission {
  kind: 'allow';
  times: Time[];
  goalIds?: number[];
  reachesStandingRules: boolean;
}

export interface Reminder {
  kind: 'addEvent';
  title: string;
  /** The student's own words. */
  when: string;
  minutesBefore?: number[];
}

/** The arguments of `query_tasks`. Deadlines are the student's own words. */
export interface TodoQuery {
  quadrant?: number;
  deadline_before?: string;
  deadline_after?: string;
  include_completed?: boolean;
  sort_by?: 'priority';
  limit?: number;
}

/** One thing to do or to answer. */
export type Intent =
  | Arrangement
  | Permission
  | Reminder
  | { kind: 'leave'; rules: Rule[] }
  | { kind: 'save' | 'undo' | 'catchUp' | 'rules' | 'help' | 'thanks' }
  | { kind: 'mark'; itemIds: number[]; progress: 'done' | 'missed' }
  | { kind: 'agenda'; dates: LocalDate[]; sections?: number[] }
  | { kind: 'where'; itemIds: number[] }
  /** With no items, it asks about what the draft changes. */
  | { kind: 'why'; itemIds: number[]; elsewhere?: { date: LocalDate; section?: number } }
  | { kind: 'cancelLesson'; date: LocalDate; course?: string; section?: number }
  | { kind: 'addClass'; name: string; parts: number; endDate: LocalDate }
  | { kind: 'addTodo'; title: string; deadline?: string }
  | { kind: 'listTodos'; query: TodoQuery }
  | { kind: 'listEvents'; when?: string }
  | { kind: 'deleteEvent'; eventId: number; onlyOn?: string }
  | { kind: 'moveEvent'; eventId: number; when: string };

export type Doubt =
  | 'unknown-words'
  | 'unclear'
  | 'question'
  | 'supposition'
  | 'past'
  | 'too-long'
  | 'too-early'
  | 'which-item'
  | 'which-class'
  | 'which-day'
  | 'which-event';

/** A message is understood as a whole, or not at all. */
export type Understanding =
  | {
      intents: Intent[];
      /** Clauses that were taken as reasons, and asked for nothing. */
      asides?: string[];
    }
  | { doubt: Doubt; words?: string[] };
