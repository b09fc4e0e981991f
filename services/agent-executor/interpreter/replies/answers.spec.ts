import { settingOf } from '#language/setting';
import { understand } from '#language/understand';
import { STUDENTS } from '#test/support/message-students';
import { answerTo } from './answers';
import { wordsIn } from './words';

const { maya } = STUDENTS;
const at = (time) => settingOf(maya.schedule, new Date(`2027-03-17T${time}:00-05:00`));
const answer = (question, setting = maya) =>
  answerTo(understand(question, setting).intents[0], { setting, words: wordsIn('en') });

it('tells what is left of a habit today and this week', () => {
  expect(answer('how much is left of French vocab?')).toContain(
    '15 min left today, 1 h 15 min this week',
  );
});

it('tells of tomorrow when asked late in the evening what is next', () => {
  expect(answer("what's next?", at('20:59'))).not.toContain('Economics');
  expect(answer("what's next?", at('21:00'))).toContain('Economics');
});

it('tells of work once, and not also of the deadline event that it was made from', () => {
  const { goals, calendarEvents } = maya.schedule;
  const dentist = Object.values(calendarEvents).find(({ title }) => title === 'Dentist');
  const paper = Object.values(goals).find(({ name }) => name === 'Economics paper');
  const deadline = { ...dentist, title: 'Economics paper', uid: 'paper' };
  const linesWith = (source) => {
    const schedule = {
      ...maya.schedule,
      goals: { ...goals, [paper.id]: { ...paper, source } },
      calendarEvents: { ...calendarEvents, [dentist.id]: deadline },
    };
    return answer('when is the paper due?', settingOf(schedule, maya.instant)).split('\n');
  };

  expect(linesWith(undefined)).toHaveLength(2);
  expect(linesWith({ uid: 'paper' })).toHaveLength(1);
});
