import type { Rule } from '#contracts/planning/rule';
import { describeRule } from '#domain/rules/describe-rule';
import type { Schedule } from '#domain/schedule';
import { dayOfWeekOf } from '#time/dates';
import type { Doubt } from '#language/intent';
import { bullets, plain } from './markdown';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

const items = (count: number): string => `${count} item${count === 1 ? '' : 's'}`;

const EXAMPLES = {
  plan: 'Plan my tasks, no early mornings',
  clear: 'Keep Friday afternoons free',
  move: 'Move my weekend tasks to weekdays of the same week',
  limit: 'At most two tasks a day',
  deadline: 'Finish everything by the end of week 16',
  agenda: 'What do I have tomorrow?',
  done: "I finished today's tasks",
  why: 'Why is this here?',
  note: 'To-do: return the library books by Friday',
  reminder: 'Remind me to hand in the report next Monday at 9am',
};

const DOUBTS: Record<Doubt, (words: string) => string> = {
  'unknown-words': (words) => `I did not follow "${words}"`,
  unclear: () => 'I know these words, but cannot be sure what they ask for',
  question: () => 'That reads as a question which I cannot answer',
  supposition: () =>
    'That reads as a "what if". A wish changes only the draft, so you can try it and then say "undo"',
  past: () => 'That time is over. If you missed something then, say "I missed yesterday"',
  'too-long': () => 'That is too long for me. Please send one or two wishes at a time',
  'too-early': () => 'A reminder can come at most 30 days before its event',
  'which-item': () =>
    'I could not tell which item you mean. Please give its name, and its class if others share it',
  'which-class': (words) => `"${words}" fits more than one class. Please give more of its name`,
  'which-day': () => 'I could not tell which day or time you mean',
  'which-event': () => 'I could not find exactly one event of that name',
};

export const ENGLISH = {
  examples: EXAMPLES,
  doubts: DOUBTS,
  unchanged: (doubt: string, example: string): string =>
    `${doubt}. Nothing was changed. A phrasing that works: "${example}".`,
  connectModel:
    'I am the built-in interpreter. To have any wording understood, connect a model: set OPENAI_BASE_URL, OPENAI_API_KEY and OPENAI_MODEL.',
  help: `I plan your study from sentences such as these, and know "save", "undo" and "catch up":\n\n${bullets(Object.values(EXAMPLES))}`,
  welcome: 'You are welcome.',
  nothingToPlan:
    'There is nothing to plan yet. Add a task class, or say "Split linear algebra into 10 parts before 20 June".',
  nothingToSave: 'The draft has no changes to save.',
  leftAlone: 'Understood. Nothing was changed.',
  alreadyAllowed: 'Noted. No rule is about that time, so nothing was changed.',
  standingRuleHolds: (rule: string): string =>
    `Your standing rule "${rule}" still holds. To change it, begin with "from now on".`,

  rule: (rule: Rule, schedule: Schedule): string => plain(describeRule(schedule, rule)),
  understood: (rules: string[], isStanding: boolean): string =>
    `Understood${isStanding ? ', from now on' : ''}: ${rules.join('; ')}.`,
  tookAsReason: (words: string): string => `I took "${words}" as a remark, and did not act on it.`,
  replaced: (rules: string[]): string => `This replaces: ${rules.join('; ')}.`,
  placed: (count: number): string => `Placed ${items(count)}.`,
  moved: (count: number): string => `Moved ${items(count)}.`,
  unplaced: (count: number): string => `Took ${items(count)} off the plan.`,
  nothingMoved: 'Nothing had to move.',
  nothingMissed:
    'Nothing needs catching up. Mark what you missed first, as in "I missed yesterday".',
  unfit: (count: number): string => `I found no place within the rules for ${items(count)}:`,
  waysOut: (ways: string[]): string => `You could: ${ways.join('; or ')}.`,
  brokenPreferences: (count: number): string => `A preference had to give way for ${items(count)}.`,
  notSaved: 'This is a draft. Say "save" to put it in your calendar.',
  saved: 'Saved to your calendar.',
  declined: 'As you did not accept, that was not done.',
  failed: (reason: string): string => reason,
  undone: 'Undid the last change.',
  dropping: (rule: string): string => `Understood: drop the rule "${rule}".`,
  dropped: 'The rule no longer holds.',
  whichItem: 'Which item do you mean? Please give its name or its day.',
  marked: (names: string[], progress: string): string =>
    `Marked ${names.join(', ')} ${progress}.${progress === 'missed' ? ' Say "catch up" to plan that again.' : ''}`,
  classAdded: (name: string, parts: number, endDate: string): string =>
    `Added "${name}" in ${parts} parts, to finish by ${endDate}. Say "plan" to place them.`,
  lessonCancelled: (course: string, day: string): string =>
    `Cancelled the ${course} lesson on ${day}.`.replace('  ', ' '),

  day: (date: string): string => `${WEEKDAYS[dayOfWeekOf(date) - 1] ?? ''} ${date}`,
  sections: (sections: string): string => `sections ${sections}`,
  freeDay: 'nothing',
  notPlaced: 'not placed yet',
  more: (count: number): string => `and ${count} more`,
  fromDraft: 'This includes changes that are not saved yet.',
  noRules: 'No rules hold yet.',
  standing: 'standing',
};
