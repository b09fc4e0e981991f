import fc from 'fast-check';
import { ACTIONS } from '#contracts/actions';
import { rule } from '#contracts/planning/rule';
import { decideAll } from '#domain/decide';
import { afterEvents } from '#domain/evolve';
import { dateOfMinute } from '#time/span';
import { FINALS } from '#test/support/finals-setting';
import { student as studentWith, STUDENTS } from '#test/support/message-students';
import { grade, readMessages } from '#test/support/messages';
import { BATCHES, readBatch } from '#test/support/sentences';
import { afterPermission, narrowed } from './wishes/earlier-rules';
import { production } from './wishes/productions';
import { resolveRequests } from './resolver/resolve';
import { settingOf } from './setting';
import { MAX_MESSAGE_LENGTH, understand } from './understand';
import { rulesIn } from './wishes/read-wishes';

const sentence = fc.constantFrom(...BATCHES.flatMap(readBatch).map((one) => one.sentence));

it('gives only valid rules, however two sentences are spliced', () => {
  const spliced = fc
    .tuple(sentence, sentence, fc.nat(20), fc.nat(20))
    .map(([first, second, end, start]) => first.slice(0, end) + second.slice(start));

  fc.assert(
    fc.property(spliced, (message) => {
      for (const one of rulesIn(message, FINALS)) expect(rule.parse(one)).toEqual(one);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it.each([
  ['No weekends, and sort them by difficulty', ['sort', 'difficulty']],
  ['周末别排，顺便订奶茶', ['订奶茶']],
])('does not act on a part of "%s", and names the rest', (message, words) => {
  expect(understand(message, FINALS)).toEqual({ doubt: 'unknown-words', words });
});

it('reports a clause that it took as a reason', () => {
  expect(understand('我最近在练吉他，周末别排', FINALS)).toMatchObject({
    intents: [{ rules: [{ kind: 'avoid', days_of_week: [6, 7] }] }],
    asides: ['我最近在练吉他'],
  });
});

it.each([
  ['No, I meant this Saturday', ['2026-06-06']],
  ['不是每周，只是这周六', ['2026-06-06']],
  ['not every week', ['2026-06-06', '2026-06-07']],
])('takes "%s" as narrowing the wish before', (message, dates) => {
  const [{ times }] = understand(message, FINALS).intents;
  const weekend = { kind: 'avoid', days_of_week: [6, 7], soft: true };
  const limit = { kind: 'daily_limit', max_items: 2 };

  expect([...narrowed([weekend, limit], times, FINALS.term)]).toEqual([
    [weekend, [{ kind: 'avoid', dates, soft: true }]],
  ]);
});

it('keeps the exceptions of a rule that a permission shortens', () => {
  const [permission] = understand('Sundays are fine', FINALS).intents;
  const spared = { kind: 'avoid', except_task_class_ids: [2] };
  const rule = { ...spared, days_of_week: [5, 6, 7], except_times: [{ days_of_week: [5] }] };

  expect(afterPermission(rule, permission, FINALS.term)).toEqual([
    { ...spared, days_of_week: [6] },
  ]);
});

it('refuses a production with a misspelt category', () => {
  expect(() => production('not cleer', () => false)).toThrow('"cleer"');
});

const { maya, wen } = STUDENTS;
const inputOf = (...asked) => understand(...asked).intents[0].action.input;

describe.each(Object.keys(STUDENTS))('the messages of %s', (name) => {
  const messages = readMessages(name);

  it('are nearly all understood, and none wrongly', () => {
    const missed = messages
      .map((one) => grade(one, STUDENTS[name]))
      .filter(({ verdict }) => verdict !== 'right');

    expect(missed.filter(({ verdict }) => verdict === 'wrong')).toEqual([]);
    expect(missed.length / messages.length).toBeLessThan(0.1);
  });

  it('give only valid actions, however two of them are spliced', () => {
    const message = fc.constantFrom(...messages.map((one) => one.message));
    const actionsOf = ([first, second, end, start]) =>
      (understand(first.slice(0, end) + second.slice(start), STUDENTS[name]).intents ?? []).flatMap(
        ({ action }) => action ?? [],
      );

    fc.assert(
      fc.property(fc.tuple(message, message, fc.nat(40), fc.nat(20)), (parts) => {
        for (const action of actionsOf(parts))
          expect(ACTIONS[action.name].input.safeParse(action.input).error).toBeUndefined();
      }),
      { seed: 2, numRuns: 150 },
    );
  });
});

it('reads a message of the greatest length, and no longer one', () => {
  const longest = 'gym tomorrow 5pm'.padEnd(MAX_MESSAGE_LENGTH, '!');

  expect(inputOf(longest, maya).events).toHaveLength(1);
  expect(understand(`${longest}!`, maya)).toEqual({ doubt: 'too-long' });
});

it('reminds at most 30 days ahead', () => {
  const remind = (days) => `9月1日开学，提前${days}天提醒我`;

  expect(inputOf(remind(30), wen).events[0].remind_minutes_before).toEqual([43_200]);
  expect(understand(remind(31), wen).doubt).toBe('too-early');
});

it('asks for what is missing, offers the rest as a guess, and takes a bare answer', () => {
  const asked = 'art essay due friday';

  expect(understand(asked, maya)).toMatchObject({
    doubt: 'how-long',
    guess: { input: { work: [{ name: 'art essay', due: '2027-03-19T23:59' }] } },
  });
  expect(inputOf('about 3 hours', maya, { previous: asked }).work).toMatchObject([
    { name: 'art essay', minutes: 180 },
  ]);
  expect(inputOf('下午三点', wen, { previous: '提醒我喝水' }).events).toMatchObject([
    { title: '喝水', start: '2027-03-17T15:00' },
  ]);
  expect(understand('about 3 hours', maya, { previous: 'good morning' })).toHaveProperty('doubt');
});

it.each([
  ['gym tomorrow at 7', 'pm', maya, '2027-03-18T19:00'],
  ['gym tomorrow at 7', 'in the morning', maya, '2027-03-18T07:00'],
  ['soccer friday 7-9', '19:00', maya, '2027-03-19T19:00'],
  ['周五7点班会', '晚上', wen, '2027-03-19T19:00'],
])('asks which half of the day "%s" means, and takes "%s"', (previous, answer, student, start) => {
  expect(understand(previous, student)).toMatchObject({ words: ['07:00', '19:00'] });
  expect(inputOf(answer, student, { previous }).events).toMatchObject([{ start }]);
});

it.each([
  ['i work until 9 tonight', '5', '2027-03-17T17:00', '2027-03-17T21:00'],
  ['lab tomorrow until 4pm', '1:30', '2027-03-18T13:30', '2027-03-18T16:00'],
  ['明天上班到5点', '上午9点', '2027-03-18T09:00', '2027-03-18T17:00'],
])('asks when "%s" starts, and takes "%s"', (previous, answer, start, end) => {
  expect(understand(previous, maya).doubt).toBe('what-start');
  expect(inputOf(answer, maya, { previous }).events).toMatchObject([{ start, end }]);
});

it('takes the answer to "which day?" within the week that was said', () => {
  expect(inputOf('friday', maya, { previous: 'history quiz next week' }).work).toMatchObject([
    { due: '2027-03-26T09:00' },
  ]);
});

it('asks for the half of the day where the wish grammar would guess it', () => {
  expect(understand('make an appointment to play tennis on thursday at 7', maya).doubt).toBe(
    'which-half',
  );
});

describe('on a Sunday', () => {
  const sunday = settingOf(maya.schedule, new Date('2027-03-21T15:00:00-05:00'));

  it('asks about "this week" up to the end of the one that begins', () => {
    const [{ span }] = understand('what is due this week?', sunday).intents;

    expect(dateOfMinute(span.end - 1)).toBe('2027-03-28');
  });

  it('closes only the days that follow "this weekend"', () => {
    const { rules } = inputOf("i'm away this weekend Friday 3pm to Sunday 8pm", sunday);

    expect(rules).toEqual([
      { kind: 'avoid', dates: ['2027-03-26'], start_time: '15:00', end_time: '00:00' },
      { kind: 'avoid', dates: ['2027-03-27'] },
      { kind: 'avoid', dates: ['2027-03-28'], start_time: '00:00', end_time: '20:00' },
    ]);
  });
});

it('states hours by the clock in a term without sections', () => {
  const byClock = { ...FINALS, term: { ...FINALS.term, hasSections: false } };

  expect(rulesIn('Keep sections 3-4 free', FINALS)).toEqual([{ kind: 'avoid', sections: [3, 4] }]);
  expect(rulesIn('Nothing from 10:15 to 11:55', byClock)).toEqual([
    { kind: 'avoid', start_time: '10:15', end_time: '11:55' },
  ]);
});

it.each(['move', 'find'])('asks what is meant if a request to %s has no name', (kind) => {
  expect(resolveRequests([{ kind, to: 'friday' }], maya).doubt).toBe('which-item');
});

it('takes "it" for what the message before was about', () => {
  expect(inputOf('make it 4pm', maya, { previous: 'when is the dentist?' }).events).toMatchObject([
    { id: expect.any(Number), start: '2027-03-24T16:00' },
  ]);
  expect(understand('make it 4pm', maya)).toHaveProperty('doubt');
});

it('adds what it only offered once the student says yes', () => {
  const remark = 'priya leaves friday at 6pm';

  expect(understand(remark, maya).doubt).toBe('unsure');
  expect(inputOf('yes please', maya, { previous: remark }).events).toMatchObject([
    { start: '2027-03-19T18:00' },
  ]);
  expect(understand('yes please', maya, { previous: 'good morning' }).intents ?? []).toEqual([]);
});

it('reads a pasted list of as many entries as an action holds, and no longer one', () => {
  const list = (lines) =>
    Array.from({ length: lines }, (_, index) => `essay ${index} due april 9, 2h`).join('\n');

  expect(inputOf(list(50), maya).work).toHaveLength(50);
  expect(understand(list(51), maya).doubt).toBe('too-long');
});

describe('after an action', () => {
  const after = (input, name = 'set_events') => ({ action: { name, input } });
  const dentist = after({ events: [{ title: 'Dentist' }] });
  const paper = after({ work: [{ name: 'Economics paper' }] }, 'set_work');

  it.each([
    ['sorry, i meant thursday', dentist, { events: [{ start: '2027-03-25T15:00' }] }],
    ['不对，是4点', dentist, { events: [{ start: '2027-03-24T16:00' }] }],
    ['delete that', dentist, { events: [{ delete: true }] }],
    ["actually it's due april 12", paper, { work: [{ due: '2027-04-12T17:00' }] }],
    ['make it 8 hours', paper, { work: [{ minutes: 480 }] }],
    ['2 more hours', paper, { entries: [{ minutes_left: 660 }] }],
    ['an hour later', dentist, { events: [{ start: '2027-03-24T16:00' }] }],
    ['remind me an hour before', dentist, { events: [{ remind_minutes_before: [60] }] }],
    ["it's done", paper, { entries: [{ progress: 'done' }] }],
  ])('takes "%s" as a change of the same thing', (message, past, input) => {
    expect(inputOf(message, maya, past)).toMatchObject(input);
  });

  it.each([
    ['and friday too', dentist],
    ['周五也是', dentist],
    ['ok done', paper],
  ])('changes nothing on "%s"', (message, past) => {
    expect(understand(message, maya, past)).toHaveProperty('doubt');
  });

  it('keeps to the work that was reported on, but takes a bare day for no new deadline', () => {
    const [{ action }] = understand('did 2 hours of the econ paper', maya).intents;
    const [{ task_class_id }] = action.input.entries;

    expect(inputOf('did another hour', maya, { action }).entries).toEqual([
      { task_class_id, minutes_spent: 60 },
    ]);
    expect(understand('还剩多少', maya, { action }).intents[0].things).toMatchObject([
      { id: task_class_id },
    ]);
    expect(understand('friday', maya, { action })).toHaveProperty('doubt');
  });

  it('takes "No Saturdays" as a wish, and not as another day for it', () => {
    expect(understand('No Saturdays', maya, dentist).intents).toMatchObject([{ kind: 'arrange' }]);
  });

  it('undoes on "never mind", but not on "not friday", nor with nothing before', () => {
    expect(understand('never mind', maya, dentist).intents[0].action.name).toBe('undo_change');
    expect(understand('not friday', maya, dentist).intents?.[0].action).toBeUndefined();
    expect(understand('never mind', maya)).toHaveProperty('doubt');
  });
});

it('asks the question before again, of another day', () => {
  const [{ about, span }] = understand('and friday?', maya, {
    previous: 'what is due today',
  }).intents;

  expect([about, dateOfMinute(span.start)]).toEqual(['due', '2027-03-19']);
});

it('names the candidates when a name fits several things', () => {
  expect(understand('数据结构做完了', wen)).toMatchObject({
    doubt: 'which-one',
    words: ['数据结构实验报告', '数据结构期中'],
  });
});

it('takes one of the candidates as the answer, and no other name', () => {
  const past = { previous: 'studied bio for 2 hrs' };

  expect(inputOf('the midterm', maya, past).entries).toEqual([
    { task_class_id: 5, minutes_spent: 120 },
  ]);
  expect(understand('the econ paper', maya, past).intents?.[0].action).toBeUndefined();
});

it('deletes a habit that is stopped only if it has no record to keep', () => {
  const firstDay = settingOf(maya.schedule, new Date('2027-03-15T10:00:00-05:00'));

  expect(inputOf('stop the french', maya).work).toEqual([{ id: 4, due: '2027-03-16' }]);
  expect(inputOf('stop the french', firstDay).work).toEqual([{ id: 4, delete: true }]);
});

describe('of a series', () => {
  const events = [['Work', '03-18T17:00', '03-18T21:00', 'FREQ=WEEKLY;BYDAY=TU,TH']];
  const { schedule, instant } = studentWith({ zone: 'UTC', events });
  const goal = {
    name: 'Problem set',
    kind: 'assignment',
    minutes: 60,
    dueAt: '2027-03-19T17:00:00.000Z',
    repeat: 'FREQ=WEEKLY',
  };
  const added = decideAll(schedule, [{ type: 'AddGoal', goal }], instant);
  const setting = settingOf(afterEvents(schedule, added), instant);

  it.each([
    'no work on tuesdays anymore',
    'the problem set is cancelled',
    'we dont have to do the pset',
    "next week's pset is due thursday",
  ])('does not take "%s" for all of it', (message) => {
    expect(understand(message, setting)).toHaveProperty('doubt');
  });

  it('deletes all of it when told to', () => {
    expect(inputOf('delete the problem set', setting).work).toMatchObject([{ delete: true }]);
  });
});

it('resolves words that were copied from a message, and acts on none if one cannot be read', () => {
  const essay = {
    kind: 'assignment',
    what: 'stats project',
    when: 'next friday at noon',
    length: 'two hours',
  };

  expect(resolveRequests([essay], maya).intents[0].action.input.work).toMatchObject([
    { due: '2027-03-26T12:00', minutes: 120, course_id: 3 },
  ]);
  expect(
    resolveRequests([essay, { kind: 'event', what: 'gym', when: 'every few days' }], maya),
  ).toMatchObject({ doubt: 'which-day' });
});
