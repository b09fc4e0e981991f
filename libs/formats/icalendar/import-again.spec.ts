import { importCalendar } from '#domain/calendar-exchange/import-calendar';
import { evolveSchedule } from '#domain/evolve';
import { scheduleOf } from '#domain/testing/given';
import { readEvents } from '../testing/calendar-files';
import { calendarOf, vevent } from '../testing/reading';

const event = (uid, title, day, ...more) =>
  vevent(`UID:${uid}`, `SUMMARY:${title}`, `DTSTART:2026${day}T020000Z`, 'DURATION:PT1H', ...more);

/** The events that are stored once each list of events has been imported as a file. */
function after(files, options = {}) {
  let schedule = scheduleOf();
  for (const events of files) {
    const content = readEvents(calendarOf(...events));
    schedule = importCalendar(
      schedule,
      { userId: 1, content, ...options },
      new Date(0),
    ).events.reduce(evolveSchedule, schedule);
  }
  return Object.values(schedule.calendarEvents).map(
    ({ id, title, start }) => `${id} ${title} ${start.slice(5, 10)}`,
  );
}

const UUID = '6f1c2a9e-77b0-4c1d-9a55-0d3e8b7f2c41';

describe('a UID that comes again', () => {
  it.each([
    ['another title and time', '0@default', 'Ethics', '0303'],
    ['the same title a term later', '0@default', 'Optics', '0908'],
    ['another title a term later', UUID, 'Ethics', '0908'],
  ])('with %s is another event, however often it is imported', (_, uid, title, day) => {
    const [first, second] = [[event(uid, 'Optics', '0302')], [event(uid, title, day)]];
    expect(after([first, second, second, first])).toEqual([
      '1 Optics 03-02',
      `2 ${title} ${day.slice(0, 2)}-${day.slice(2)}`,
    ]);
  });

  it.each([
    ['moved', '1', event('1', 'Optics', '0309'), 'Optics 03-09'],
    ['renamed', '1', event('1', 'Light', '0302'), 'Light 03-02'],
    ['revised', '1', event('1', 'Light', '0309', 'SEQUENCE:1'), 'Light 03-09'],
    ['moved and renamed under a random UID', UUID, event(UUID, 'Light', '0309'), 'Light 03-09'],
  ])('is the same event, %s', (_, uid, version, result) => {
    expect(after([[event(uid, 'Optics', '0302')], [version]])).toEqual([`1 ${result}`]);
  });

  it('cancels only the event that it names', () => {
    const files = [[event('0', 'Optics', '0302')], [event('0', 'Ethics', '0908')]];
    const cancelling = (title) =>
      after([...files, [event('0', title, '0908', 'STATUS:CANCELLED')]]);
    expect(cancelling('Cancelled: Ethics')).toEqual(['1 Optics 03-02']);
    expect(cancelling('Pottery')).toHaveLength(2);
  });
});

describe('the same event under a new UID', () => {
  const downloads = [[event('a', 'Optics', '0302')], [event('b', 'Optics', '0302')]];

  it('is not doubled', () => expect(after(downloads)).toEqual(['1 Optics 03-02']));

  it('keeps its id in a subscription', () =>
    expect(after(downloads, { subscriptionId: 1 })).toEqual(['1 Optics 03-02']));

  it('is known when a counter has shifted', () => {
    const longer = [event('0', 'Art', '0301'), event('1', 'Optics', '0302')];
    expect(after([[event('0', 'Optics', '0302')], longer])).toEqual([
      '1 Optics 03-02',
      '2 Art 03-01',
    ]);
  });
});
