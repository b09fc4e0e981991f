import { budgetExceeded, compactionCatalog } from './conversation/context';
import { conversationCatalog } from './conversation/events';
import type { AnyEvent, EventCatalog, EventSchema } from './event-catalog';
import { reminderCatalog } from './reminders/reminder';
import { scheduleCatalog } from './schedule/events';
import { todoCatalog } from './todos/todo';
import type { Topics } from './topics';
import { briefCatalog } from './upkeep/briefs';

export interface Channel {
  description: string;
  catalog: EventCatalog<AnyEvent>;
  /** Those of the catalog's events that are published, if not all are. */
  only?: readonly EventSchema[];
}

/** What each topic carries. A dead letter is not an event, but a message that holds one. */
export const CHANNELS: Record<Exclude<keyof typeof Topics, 'deadLetters'>, Channel> = {
  schedule: {
    description: "Every change to a user's terms, courses, study plan, rules and calendar.",
    catalog: scheduleCatalog,
  },
  todos: { description: "Every change to a user's to-dos.", catalog: todoCatalog },
  reminders: {
    description: 'Each reminder as it becomes due, and what the user does with it.',
    catalog: reminderCatalog,
  },
  briefs: {
    description: 'Morning briefs and deadline warnings, for students who turned them on.',
    catalog: briefCatalog,
  },
  budgetExceeded: {
    description: 'Internal: requests for a summary. They hold conversation text.',
    catalog: conversationCatalog,
    only: [budgetExceeded],
  },
  summaryWritten: {
    description: 'Internal: the summaries. They hold conversation text.',
    catalog: compactionCatalog,
  },
};
