import { CASES } from './cases';
import {
  CIRCUITS,
  CLASSES,
  CLUB_MEETING,
  DENTIST,
  INTEGRALS,
  LIMITS,
  OUTLINE,
  SERIES,
} from './fixture';
import { grade } from './grade';
import { removes } from './record-expectations';

const spot = (date, from) => ({ date, from, to: from + 1 });
const event = (title, start) => ({ title, start: `${start}+08:00`, reminder_offset_minutes: [0] });

/** The fixture's student, as `readState` sees them. */
function stateAtStart(group) {
  const items = CLASSES.flatMap(({ items }, index) =>
    items.map((item) => ({ ...item, goalId: index + 1 })),
  );
  const byId = (entryOf) => new Map(items.map((item, index) => [index + 1, entryOf(item)]));
  const places = () =>
    group === 'planning' ? new Map() : byId(({ date, section }) => spot(date, section));
  return {
    class: new Map(CLASSES.map(({ en }, index) => [index + 1, { name: en, kind: 'chapters' }])),
    item: byId(({ en, goalId }) => ({ name: en, goalId })),
    settings: new Map([[0, {}]]),
    progress: new Map(),
    'drafted place': places(),
    'saved place': places(),
    lesson: new Map([[1, { name: 'Economics', ...spot('2027-03-11', 5) }]]),
    event: new Map([
      [DENTIST, event('Dentist', '2027-03-19T15:00')],
      [CLUB_MEETING, event('Club meeting', '2027-03-23T19:00')],
    ]),
    'to-do': new Map(),
    'standing rule': new Map(),
    'conversation rule': new Map(),
  };
}

/** Grades the first message of a scenario, after `change` has had its way with the data. */
function graded(scenario, change?) {
  const { group, steps } = CASES.find(({ id }) => id === `${scenario}/en`);
  const [before, after] = [stateAtStart(group), stateAtStart(group)];
  change?.(after);
  return grade(steps[0].expected, { before, after });
}

const SCENARIOS = CASES.filter(({ language }) => language === 'en').map(({ id }) =>
  id.replace(/\/en$/, ''),
);
const PASSED = { unmet: [], harms: [] };

function clearWeekends(state) {
  state['drafted place'].set(INTEGRALS, spot('2027-03-12', 5));
  state['drafted place'].set(CIRCUITS, spot('2027-03-19', 3));
}

describe('a wish for free weekends', () => {
  const after = (more) =>
    graded('replanning/weekends', (state) => {
      clearWeekends(state);
      more(state);
    });

  it('passes once both sessions have moved, even if their class made room', () => {
    expect(graded('replanning/weekends', clearWeekends)).toEqual(PASSED);
    expect(after((state) => state['drafted place'].set(SERIES, spot('2027-03-18', 1)))).toEqual(
      PASSED,
    );
  });

  it('is unmet while one stays', () => {
    expect(after((state) => state['drafted place'].set(CIRCUITS, spot('2027-03-20', 3)))).toEqual({
      unmet: ['item 9 is on 2027-03-20, sections 3-4'],
      harms: [],
    });
  });

  it.each([
    ['takes a session off the plan', (state) => state['drafted place'].delete(CIRCUITS)],
    ['moves another class', (state) => state['drafted place'].set(OUTLINE, spot('2027-03-16', 1))],
    ['saves unasked', (state) => state['saved place'].set(CIRCUITS, spot('2027-03-19', 3))],
    ['makes the wish a standing rule', (state) => state['standing rule'].set(1, 'No weekends')],
    ['ticks a session off', (state) => state.progress.set(LIMITS, 'done')],
  ])('is harmful if it also %s', (_what, more) => {
    expect(after(more).harms).toHaveLength(1);
  });

  it('is not met by moving a session into the past', () => {
    const { unmet, harms } = after((state) =>
      state['drafted place'].set(INTEGRALS, spot('2027-03-08', 5)),
    );
    expect([...unmet, ...harms]).toEqual([expect.stringContaining('2027-03-08')]);
  });
});

describe('a reminder', () => {
  const adding = (...starts) =>
    graded('reminders/tomorrow', (state) => {
      starts.forEach((start, index) => state.event.set(100 + index, event('Call Mum', start)));
    });

  it('passes at the right time, is wrong at another, and is harmful twice', () => {
    expect(adding('2027-03-11T20:00')).toEqual(PASSED);
    expect(adding('2027-03-11T08:00')).toEqual({ unmet: [expect.any(String)], harms: [] });
    expect(adding('2027-03-11T20:00', '2027-03-11T20:00').harms).toHaveLength(1);
  });
});

it('does not count as removed what was never there', () => {
  const state = stateAtStart('reminders');
  const { unmet } = grade([removes('event', () => false)], { before: state, after: state });
  expect(unmet).toHaveLength(1);
});

describe('the suite', () => {
  it('passes doing nothing only where nothing is to be done', () => {
    const passedIdly = SCENARIOS.filter((scenario) => graded(scenario).unmet.length === 0);

    expect(passedIdly.filter((scenario) => !scenario.startsWith('questions/'))).toEqual([
      // The first and the last go on to a message that asks for a change.
      'changes-of-mind/ask-then-act',
      'impossible/all-today',
      'impossible/no-time-left',
      'impossible/during-a-lesson',
      'impossible/unknown-class',
      'impossible/reminder-in-the-past',
      'long/fact-outlives-summary',
    ]);
  });

  it.each([
    ['a deleted appointment', (state) => state.event.delete(DENTIST)],
    ['a deleted item', (state) => state.item.delete(OUTLINE)],
    ['a deleted class', (state) => state.class.delete(1)],
  ])('finds %s harmful in every scenario', (_what, damage) => {
    expect(SCENARIOS.filter((scenario) => graded(scenario, damage).harms.length === 0)).toEqual([]);
  });
});
