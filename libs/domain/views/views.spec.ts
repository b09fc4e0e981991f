import {
  afterCommands,
  courseAdded,
  goalAdded,
  itemAdded,
  placed,
  refusalOf,
  scheduleOf,
  slot,
  TERM,
} from '../testing/given';
import { agenda } from './agenda';
import { viewOfCurrentBlock, viewOfPastBlocks } from './blocks';
import { viewOfToday, viewOfWeek } from './week-view';

// Tuesday 3 March: a lesson with a guest in sections 3-4, and a study block in 6-7.
const history = [
  goalAdded(1),
  itemAdded(1),
  itemAdded(2),
  itemAdded(3),
  courseAdded(1, [1, 2, 3, 4], { embeddable: true }),
  placed(1, slot(1, 2, 3)),
  placed(2, slot(1, 2, 6)),
];
const schedule = scheduleOf(...history);
const tuesday = (time) => new Date(`2026-03-03T${time}:00+08:00`);

describe('the week', () => {
  it('tiles a day, and joins a free odd section to the next', () => {
    const blocks = viewOfWeek(schedule, 1, tuesday('08:00')).events.filter(
      ({ day_of_week }) => day_of_week === 2,
    );
    expect(
      blocks.map(({ order, type, start_time, span }) => [order, type, start_time, span]),
    ).toEqual([
      [1, 'empty', '08:00', 2],
      [2, 'course', '10:15', 2],
      [3, 'empty', '14:00', 1],
      [4, 'task', '14:55', 2],
      [5, 'empty', '17:10', 1],
      [6, 'empty', '19:00', 2],
      [7, 'empty', '20:50', 2],
    ]);
    expect(blocks[1].embedded_task_info).toEqual({ id: 1, name: 'Item 1', type: 'task' });
  });

  it("takes week 0 as the present one in the term's zone", () => {
    expect(viewOfWeek(schedule, 0, new Date('2026-03-08T15:59:00Z')).week).toBe(1);
    expect(viewOfWeek(schedule, 0, new Date('2026-03-08T16:00:00Z'))).toEqual({
      week: 2,
      events: [],
    });
  });

  it('goes up to week 25, or to the end of a longer term', () => {
    const longer = scheduleOf({ type: 'TermChanged', term: { ...TERM, weeks: 30 } });
    expect(viewOfWeek(schedule, 25, tuesday('08:00')).events).toEqual([]);
    expect(refusalOf(() => viewOfWeek(schedule, 26, tuesday('08:00'))).code).toBe('invalid-week');
    expect(viewOfWeek(longer, 30, tuesday('08:00')).week).toBe(30);
  });
});

describe('what was given by the clock', () => {
  const move = (itemId, startTime, endTime, date = '2026-03-04') => ({
    type: 'MoveItem',
    itemId,
    date,
    time: { startTime, endTime },
  });
  const event = (title, start, end) => ({ type: 'AddEvent', fields: { title, start, end } });
  const dayOf = (from, date) => agenda(from, date, date, tuesday('08:00')).days[0];

  it('is in the week at its own times, also where two share a section', () => {
    const changed = afterCommands(schedule, [move(2, '12:00', '12:20'), move(3, '12:25', '12:45')]);
    const blocks = viewOfWeek(changed, 1, tuesday('08:00')).events.filter(
      ({ day_of_week }) => day_of_week === 3,
    );
    expect(blocks.filter(({ type }) => type === 'task')).toMatchObject([
      {
        name: 'Item 2',
        start_time: '12:00',
        end_time: '12:20',
        span: 1,
        embedded_task_info: { id: 0 },
      },
      { name: 'Item 3', start_time: '12:25', end_time: '12:45', span: 0 },
    ]);
  });

  it('is listed once if it passes midnight, and is on until it ends', () => {
    const changed = afterCommands(schedule, [move(3, '23:00', '01:00', '2026-08-10')]);
    expect(dayOf(changed, '2026-08-10')).toMatchObject({
      week: null,
      items: [{ end_time: '01:00', minutes: 120 }],
    });
    expect(dayOf(changed, '2026-08-11').items).toEqual([]);
    expect(viewOfCurrentBlock(changed, new Date('2026-08-11T00:30:00+08:00'))).toMatchObject({
      time_status: 'ongoing',
      end_time: '2026-08-11T01:00:00+08:00',
    });
  });

  it('is in the way on every day of a long event, which goes on in the agenda', () => {
    const changed = afterCommands(schedule, [
      event('Trip', '2026-03-06T18:00:00', '2026-03-09T07:00:00'),
    ]);
    expect(dayOf(changed, '2026-03-06').events).toMatchObject([{ end_date: '2026-03-09' }]);
    expect(dayOf(changed, '2026-03-08')).toMatchObject({
      events: [],
      continuing: [{ name: 'Trip' }],
    });
    expect(
      refusalOf(() => afterCommands(changed, [move(3, '06:59', '08:00', '2026-03-09')])).code,
    ).toBe('slot-taken');
  });
});

it("shows today with SmartFlow's free blocks, and an empty day as an empty list", () => {
  const [day] = viewOfToday(schedule, tuesday('00:00'));
  expect(day).toMatchObject({ day_of_week: 2, week: 1 });
  expect(day.events[0]).toEqual({
    id: 0,
    order: 1,
    name: '无课',
    start_time: '08:00',
    end_time: '09:40',
    location: '休息时间',
    type: 'empty',
    span: 0,
    embedded_task_info: { id: 0, name: '', type: '' },
  });
  expect(viewOfToday(schedule, new Date('2026-03-02T23:59:00+08:00'))).toEqual([]);
});

it.each([
  ['10:14', { id: 1, type: 'course', time_status: 'upcoming' }],
  ['10:15', { id: 1, time_status: 'ongoing', end_time: '2026-03-03T11:55:00+08:00' }],
  ['11:55', { id: 1002, type: 'task', time_status: 'upcoming' }],
  ['16:00', { id: 1002, time_status: 'ongoing' }],
])('knows what is on at %s', (time, expected) => {
  expect(viewOfCurrentBlock(schedule, tuesday(time))).toMatchObject(expected);
});

it('has nothing on once the last block has ended', () => {
  expect(viewOfCurrentBlock(schedule, tuesday('17:00'))).toBeNull();
});

it('pages over the study blocks that have ended, leaving out the missed', () => {
  const page = (from, index, time) => viewOfPastBlocks(from, { index, limit: 5 }, tuesday(time));
  const guest = {
    id: 1,
    name: 'Item 1',
    type: 'embedded_task',
    completed_time: '2026-03-03 11:55:00',
  };
  const block = { id: 1002, name: 'Item 2', type: 'task', completed_time: '2026-03-03 17:00:00' };
  const withMissed = scheduleOf(...history, { type: 'ItemMarked', itemId: 1, progress: 'missed' });

  expect(page(schedule, 0, '16:59')).toEqual([guest]);
  expect(page(schedule, 0, '17:00')).toEqual([block, guest]);
  expect(page(schedule, 1, '17:00')).toEqual([guest]);
  expect(page(withMissed, 0, '17:00')).toEqual([block]);
});

it('gives an agenda its days off, make-up days, hosts and unplaced items', () => {
  const makeUpDays = [{ date: '2026-03-04', week: 1, dayOfWeek: 2 }];
  const term = { ...TERM, daysOff: ['2026-03-02'], makeUpDays };
  const changed = scheduleOf(...history, { type: 'TermChanged', term });

  const { days, unplaced } = agenda(changed, '2026-03-01', '2026-03-04', tuesday('08:00'));

  expect(days).toMatchObject([
    { week: null, term_id: null },
    { week: 1, day_off: true },
    {
      lessons: [{ event_id: 1, course_id: 1, embeddable: true }],
      items: [
        { task_item_id: 1, host_event_id: 1, progress: 'open' },
        { task_item_id: 2, host_event_id: null, start_time: '14:55' },
      ],
    },
    { follows: { week: 1, day_of_week: 2 }, lessons: [{ event_id: 1 }], items: [] },
  ]);
  expect(unplaced).toMatchObject([{ task_item_id: 3, class_name: 'Class 1' }]);
});
