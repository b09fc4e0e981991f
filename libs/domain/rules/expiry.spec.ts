import { range } from '#collections';
import { MAX_KEPT_RULES } from '#contracts/planning/rule';
import { addDays } from '#time/dates';
import { decide } from '../decide';
import { afterEvents } from '../evolve';
import { goalAdded, itemAdded, refusalOf, scheduleOf, TERM } from '../testing/given';
import { hasExpired, withWeeksAsDates } from './expiry';

it('ends a pin with its day, or when its item is done', () => {
  const pin = { kind: 'pin', held: [{ task_id: 1, date: '2026-03-04', start_section: 1 }] };
  const schedule = scheduleOf(goalAdded(1), itemAdded(1));

  expect(['2026-03-04', '2026-03-05'].map((today) => hasExpired(schedule, pin, today))).toEqual([
    false,
    true,
  ]);
  expect(hasExpired({ ...schedule, progress: { 1: 'done' } }, pin, '2026-03-02')).toBe(true);
});

it("turns a wish's weeks into this term's dates", () => {
  expect(
    withWeeksAsDates(scheduleOf(), { kind: 'avoid', weeks: [2], days_of_week: [6, 7] }),
  ).toEqual({
    kind: 'avoid',
    dates: ['2026-03-14', '2026-03-15'],
  });
});

it('drops the rules that are over only when a new one needs the room', () => {
  const dayOff = (day) => ({ kind: 'avoid', dates: [addDays(TERM.startDate, day)] });
  const full = scheduleOf(
    ...range(1, MAX_KEPT_RULES).map((id) => ({
      type: 'RuleAdded',
      rule: { id, rule: dayOff(id), words: '' },
    })),
  );
  const adding = {
    type: 'ReviseConstraints',
    rules: [dayOff(120)],
    words: '',
    ruleEdits: [],
  };
  const countOn = (date) =>
    Object.keys(afterEvents(full, decide(full, adding, new Date(date))).rules).length;

  expect(refusalOf(() => countOn('2026-03-02')).code).toBe('limit-exceeded');
  expect(countOn('2026-03-06')).toBe(MAX_KEPT_RULES - 2);
});
