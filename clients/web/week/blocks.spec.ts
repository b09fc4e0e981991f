import { dateOfMinute, timesOf } from '#time/span';
import { blocksOf, draftBlocksOf } from './blocks';

const [MON, TUE, LATER] = ['2026-03-09', '2026-03-10', '2026-04-01'];

const day = (date, parts) => ({
  date,
  lessons: [],
  items: [],
  events: [],
  continuing: [],
  deadlines: [],
  ...parts,
});
const agenda = (...days) => ({ days });
const essay = (start_time, end_time) => ({ task_item_id: 1, name: 'Essay', start_time, end_time });
const shift = {
  event_id: 9,
  name: 'Shift',
  date: MON,
  start_time: '22:00',
  end_date: TUE,
  end_time: '06:00',
};

const named = (span) => span && `${dateOfMinute(span.start)} ${timesOf(span).start}`;
const drawn = (blocks) =>
  blocks.map(({ name, span, drafted }) =>
    [name, named(span), drafted?.as, named(drafted?.from ?? drafted?.to)].filter(Boolean).join(' '),
  );

it('draws what passes midnight once, at its whole length', () => {
  const blocks = blocksOf(
    agenda(
      day(MON, { events: [shift], items: [essay('23:30', '00:30')] }),
      day(TUE, { continuing: [shift] }),
    ),
  );
  expect(blocks.map(({ span }) => span.end - span.start)).toEqual([60, 480]);
});

it("draws a calendar's deadline as a deadline, and not as an event too", () => {
  const deadlines = [{ name: 'Shift', event_id: 9, due_at: `${MON}T22:00:00Z` }];
  expect(blocksOf(agenda(day(MON, { events: [shift], deadlines })))).toMatchObject([
    { kind: 'deadline' },
  ]);
});

it('draws a drafted move at both its ends, and leaves the rest unmarked', () => {
  const saved = agenda(day(MON, { items: [essay('09:00', '10:00')], events: [shift] }), day(TUE));
  const drafted = agenda(
    day(MON, { events: [shift] }),
    day(TUE, { items: [essay('14:00', '15:00')] }),
  );
  expect(drawn(draftBlocksOf(saved, drafted, []))).toEqual([
    `Essay ${MON} 09:00 vacated ${TUE} 14:00`,
    `Shift ${MON} 22:00`,
    `Essay ${TUE} 14:00 placed ${MON} 09:00`,
  ]);
});

it('names the other end of a move that leaves the days shown', () => {
  const changes = [
    { task_item_id: 1, to: { date: LATER, start_time: '11:00', end_time: '12:00' } },
  ];
  const saved = agenda(day(MON, { items: [essay('09:00', '10:00')] }));
  expect(drawn(draftBlocksOf(saved, agenda(day(MON)), changes))).toEqual([
    `Essay ${MON} 09:00 vacated ${LATER} 11:00`,
  ]);
});

it("marks an event that only the draft has, and keeps a to-do's deadline", () => {
  const saved = agenda(
    day(MON, { deadlines: [{ name: 'Fees', todo_id: 3, due_at: `${MON}T12:00:00Z` }] }),
  );
  expect(drawn(draftBlocksOf(saved, agenda(day(MON, { events: [shift] })), []))).toEqual([
    `Fees ${MON} 00:00`,
    `Shift ${MON} 22:00 placed`,
  ]);
});
