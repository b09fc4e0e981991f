/** Every topic is keyed by user id, so one user's events arrive in order. */
export const Topics = {
  schedule: 'termwise.schedule',
  todos: 'termwise.todos',
  reminders: 'termwise.reminders',
  briefs: 'termwise.briefs',
  budgetExceeded: 'termwise.context.budget-exceeded',
  summaryWritten: 'termwise.context.summary-written',
  deadLetters: 'termwise.dead-letters',
} as const;

export type Topic = (typeof Topics)[keyof typeof Topics];
