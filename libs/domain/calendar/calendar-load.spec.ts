import { range } from '#collections';
import { afterEvents } from '../evolve';
import { scheduleOf } from '../testing/given';
import { loadFaultsOf } from './calendar-load';
import { addEvent, changeEvent } from './edit-events';

const fields = { title: 'Stretch', start: '2026-03-02T09:00:00+08:00' };
const EVERY_QUARTER_HOUR = 'FREQ=HOURLY;BYMINUTE=0,15,30,45';
const add = (schedule, rrule) =>
  afterEvents(schedule, addEvent(schedule, { fields: { ...fields, rrule } }));
const nearlyFull = range(1, 20).reduce(
  (schedule) => add(schedule, EVERY_QUARTER_HOUR),
  scheduleOf(),
);

it('holds series made by hand to the limit that imports have', () => {
  expect(() => add(nearlyFull, EVERY_QUARTER_HOUR)).toThrow('at most 2000 series');

  const daily = add(nearlyFull, 'FREQ=DAILY');
  const faster = { eventId: 21, changes: { rrule: EVERY_QUARTER_HOUR } };
  expect(() => changeEvent(daily, faster)).toThrow('at most 2000 series');
});

it('lets a calendar that is over the limit already be edited', () => {
  const copy = { type: 'CalendarEventAdded', event: { ...nearlyFull.calendarEvents[1], id: 21 } };
  const renaming = { eventId: 1, changes: { title: 'Walk' } };
  expect(changeEvent(afterEvents(nearlyFull, [copy]), renaming)).toHaveLength(1);
});

it('lets an account move with the 100 series that could once be made, but not with 1,000', () => {
  const withSeries = (count) => ({
    calendarEvents: range(1, count).map(() => nearlyFull.calendarEvents[1]),
  });
  expect(loadFaultsOf(withSeries(100))).toBeUndefined();
  expect(loadFaultsOf(withSeries(1000))).toHaveLength(1);
});
