import { blocksOn } from './blocks';

const DATE = '2026-03-09';
const bells = {
  time_zone: 'Asia/Shanghai',
  sections: [
    { start: '08:00', end: '09:00' },
    { start: '09:00', end: '10:00' },
    { start: '14:00', end: '15:00' },
    { start: '15:00', end: '16:00' },
  ],
};
const essay = { task_item_id: 1, start_section: 1, end_section: 2 };
const lesson = { event_id: 5, start_section: 3, end_section: 4, embeddable: false };
const slot = (section_from, date = DATE) => ({ date, section_from, section_to: section_from + 1 });
const event = (start, end) => ({ event_id: 9, start: `${start}+08:00`, end: `${end}+08:00` });
const blocksOf = (day, overlay) =>
  blocksOn({ date: DATE, lessons: [], items: [], ...day }, bells, overlay);

it('sets an event beside the lesson that it overlaps, and leaves the rest of the day whole', () => {
  const occurrences = [event(`${DATE}T14:30`, `${DATE}T15:30`)];
  expect(blocksOf({ lessons: [lesson], items: [essay] }, { occurrences })).toMatchObject([
    { kind: 'item', lanes: 1 },
    { kind: 'lesson', lane: 0, lanes: 2 },
    { kind: 'event', top: 2.5, bottom: 3.5, lane: 1, lanes: 2 },
  ]);
});

it.each([
  ['in a break', '12:00', '13:00', 2, 2.5],
  ['after the last bell', '22:00', '23:00', 3.5, 4],
])('keeps an event %s in sight', (_, start, end, top, bottom) => {
  const occurrences = [event(`${DATE}T${start}`, `${DATE}T${end}`)];
  expect(blocksOf({}, { occurrences })).toMatchObject([{ top, bottom }]);
});

it('shows the part of an overnight event that falls on the day', () => {
  const occurrences = [
    event('2026-03-08T22:00', `${DATE}T09:00`),
    event('2026-03-08T22:00', `${DATE}T00:00`),
  ];
  expect(blocksOf({}, { occurrences })).toMatchObject([{ top: 0, bottom: 1 }]);
});

it('draws a drafted move at both its ends, inside a lesson that takes a guest', () => {
  const day = { items: [essay], lessons: [{ ...lesson, embeddable: true }] };
  const changes = [{ task_item_id: 1, from: slot(1), to: slot(3) }];
  expect(blocksOf(day, { changes, items: [essay] })).toMatchObject([
    { kind: 'vacated', top: 0 },
    { kind: 'lesson', isHosting: true, lanes: 1 },
    { kind: 'item', top: 2, host: { event_id: 5 }, lanes: 1 },
  ]);
});
