import type { Rule } from '#contracts/planning/rule';
import { describeRule } from '#domain/rules/rule-views';
import type { Schedule } from '#domain/schedule';
import type { Doubt } from '#language/intent';
import { bullets, plain } from '../../conversations/markdown';

const EXAMPLES = [
  'History essay due Friday at midnight, about 12 hours',
  'Gym Mon Wed Fri 4-5pm',
  'Spanish flashcards 20 minutes every day',
  'Remind me to call home on Sunday at 6pm',
  'Keep Friday afternoons free',
  'At most 4 hours of study a day',
  'What is due this week?',
  'Where is my next class?',
];

const PLAIN_ONLY = 'I read only plain requests. Say "help" for examples.';

const DOUBTS: Record<Doubt, (words: string[]) => string> = {
  'unknown-words': (words) =>
    `I did not follow "${words.join(' … ')}", so I changed nothing. ${PLAIN_ONLY}`,
  unclear: () => `I am not sure what that asks for, so I changed nothing. ${PLAIN_ONLY}`,
  question: () => `I cannot answer that from your calendar. ${PLAIN_ONLY}`,
  supposition: () =>
    'That reads as a "what if", so I changed nothing. A change is first a draft, so you can try it and then say "undo".',
  past: () => 'That time is over, so I changed nothing. When do you mean?',
  'too-long': () => 'That is too long for me. Please send it in smaller parts.',
  'too-early': () => 'A reminder can come at most 30 days before its event.',
  'which-item': () => 'Which piece of work do you mean? Please give its name, or its day.',
  'which-one': (names) => `Which do you mean: ${names.map((name) => `"${name}"`).join(' or ')}?`,
  'no-such': ([name = '']) => `I found nothing of yours called "${name}".`,
  'no-lesson': () => 'You have no such lesson then, so I changed nothing.',
  'which-day': () => 'For which day and time?',
  'which-half': ([morning, evening]) => `Do you mean ${morning} or ${evening}?`,
  'what-start': () => 'When does it start?',
  'nothing-then': () => 'Nothing that is still open was planned for then, so I changed nothing.',
  'how-long': () => 'How long will it take?',
  'what-title': () => 'What should I call it?',
  unsure: () => 'I am not sure that you want this in your calendar, so I have not added it yet.',
};

export const ENGLISH = {
  examples: EXAMPLES,
  doubts: DOUBTS,
  help: `Tell me about your work, your week and your progress, or ask. I also know "plan", "save" and "undo".\n\n${bullets(EXAMPLES)}`,
  noted: 'Noted.',
  welcome: 'You are welcome.',
  nothingToPlan: `There is nothing to plan yet. Tell me about some work, such as "${EXAMPLES[0] ?? ''}".`,
  leftAlone: 'Understood. Nothing was changed.',
  everyWeek: 'That holds every week. If you meant only the coming one, say "just this once".',
  alreadyAllowed: 'Noted. No rule is about that time, so nothing was changed.',
  rule: (rule: Rule, schedule: Schedule): string => plain(describeRule(schedule, rule)),
  understood: (rules: string[]): string => `Understood: ${rules.join('; ')}.`,
  tookAsReason: (words: string): string => `I took "${words}" as a remark, and did not act on it.`,
  assumedHour: (time: string): string => `You gave no time, so I take ${time}.`,
  assumedStudy: (length: string): string =>
    `You did not say how long to study, so I take ${length}.`,
  declined: 'As you did not accept, that was not done.',
  noRules: 'No rules hold yet.',

  week: (week: number, weeks: number, day: string): string =>
    `${day} is in week ${week} of ${weeks}.`,
  outsideTerm: (day: string): string => `${day} is outside your terms.`,
  nextLesson: (lesson: string): string => `Your next lesson is ${lesson}.`,
  noLessons: 'No lesson lies ahead.',
  noLessonThen: (name: string): string => `"${name}" does not meet then.`,
  inDays: (days: number): string =>
    ['today', 'tomorrow'][days] ?? (days < 0 ? 'overdue' : `in ${days} days`),
  nextSitting: (when: string): string => `next planned for ${when}`,
  leftOfHabit: (today: string, week: string): string => `${today} left today, ${week} this week`,
  notPlanned: 'not planned yet',
  nothingDue: (days: string): string => `${days}: nothing is due.`,
  noExams: 'No exam lies ahead.',
  noTodos: 'You have no open to-dos.',
  noReminders: 'You have no such reminders.',
  isFree: 'Yes, you are free then.',
  isBusy: 'You are not free then:',
  freeTimes: (times: string): string => (times ? `free ${times}` : 'no free time'),
};
