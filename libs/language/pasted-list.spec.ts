import { TERM } from '#domain/testing/given';
import { linesOf, readDeadline, readTopic } from './pasted-list';

const context = { now: '2026-03-02T06:00:00', term: TERM };

it.each([
  ['Limits 45 min', 'Limits', 45],
  ['- Derivatives (1.5 h)', 'Derivatives', 90],
  ['3. Series – 1h30', '3. Series', 90],
  ['Integrals\t50', 'Integrals', 50],
  ['第三章 条件概率，两个小时', '第三章 条件概率', 120],
  ['Chapter 12', 'Chapter 12', undefined],
  ['The 24 hour rule', 'The 24 hour rule', undefined],
  ['The Thirty Years', 'The Thirty Years', undefined],
  ['What life depends on', 'What life depends on', undefined],
])('reads the topic %j', (line, name, minutes) => {
  expect(linesOf(`\r\n${line}\r\n`).map(readTopic)).toEqual([{ name, minutes }]);
});

it.each([
  ['Lab report, 12 March 17:00, 3 h', 'Lab report', '2026-03-12T17:00:00', 180],
  ['Essay draft due Friday', 'Essay draft', '2026-03-06T23:59:00', undefined],
  ['Problem set 4 - April 2', 'Problem set 4', '2026-04-02T23:59:00', undefined],
  ['2026-03-20\tQuiz 2\t45', 'Quiz 2', '2026-03-20T23:59:00', 45],
  ['Mar 18: Reading response (90 min)', 'Reading response', '2026-03-18T23:59:00', 90],
  ['实验报告 3月15日晚上8点 2小时', '实验报告', '2026-03-15T20:00:00', 120],
  ['Week 3 reading – Mar 20', 'Week 3 reading', '2026-03-20T23:59:00', undefined],
  ['Poster, week 3', 'Poster', '2026-03-22T23:59:00', undefined],
  ['Final project', 'Final project', undefined, undefined],
])('reads the deadline %j', (text, name, due, minutes) => {
  expect(readDeadline(text, context)).toEqual({ name, due, minutes });
});
