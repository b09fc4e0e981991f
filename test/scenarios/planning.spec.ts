import { randomUUID } from 'node:crypto';
import { addDays } from '#time/dates';
import { loadFinals, nextMonday, NO_EDGES, NO_WEEKENDS, SAME_WEEK } from '#test/support/finals';
import { startProduct } from '#test/support/product';

const ONE_A_DAY = { kind: 'daily_limit', max_items: 1 };
const MONDAY = nextMonday();
const day = (offset) => addDays(MONDAY, offset);

let product, student;
beforeAll(async () => (product = await startProduct()));
afterAll(() => product.stop());
beforeEach(async () => {
  student = await product.signUp();
  await student.ok('PUT', '/term', { start_date: day(-7), weeks: 4 });
});

/** A class for next week, with an item for each place. `null` is an item without one. */
async function addClass(places, { config, ...fields } = {}) {
  const { id } = await student.ok('POST', '/task-class/add', {
    name: 'Maths',
    mode: 'auto',
    start_date: day(0),
    end_date: day(6),
    config: { total_slots: 2 * places.length, strategy: 'steady', ...config },
    items: places.map((embedded_time, index) => ({ content: `Ch ${index + 1}`, embedded_time })),
    ...fields,
  });
  const { items } = await student.ok('GET', `/task-class/get?task_class_id=${id}`);
  return { id, itemIds: items.map((item) => item.id) };
}

const unplaced = (count) => Array(count).fill(null);
const at = (day_of_week, section_from = 3) => ({
  week: 2,
  day_of_week,
  section_from,
  section_to: section_from + 1,
});
const plan = (request = {}) =>
  student.ok('POST', '/agent/plan', { conversation_id: randomUUID(), ...request });
const save = ({ conversation_id, revision }) =>
  student.ok('POST', '/agent/apply', { conversation_id, revision });
const mark = (progress, ...task_item_ids) =>
  student.ok('PUT', '/planning/progress', { task_item_ids, progress });
const movedIds = ({ changes }) => changes.map(({ task_item_id }) => task_item_id);

describe('re-planning with no model', () => {
  it('moves the six weekend items of the finals, and then nothing more', async () => {
    const finals = await loadFinals(student, { placed: true });
    const before = await finals.saved();
    const rules = [NO_EDGES, NO_WEEKENDS, SAME_WEEK];

    const step = await plan({ rules });
    expect(movedIds(step)).toEqual(before.filter((one) => one.day_of_week > 5).map(({ id }) => id));
    expect(await finals.saved()).toEqual(before);

    await save(step);
    expect((await finals.saved()).filter(({ day_of_week }) => day_of_week > 5)).toEqual([]);
    expect((await plan({ rules })).changes).toEqual([]);
  });

  it('keeps out of excluded slots, calendar events and days off', async () => {
    await addClass(unplaced(3), { end_date: day(1), config: { excluded_slots: [1, 2] } });
    await student.ok('PUT', '/planning/settings', { study_on_days_off: false });
    await student.ok('PUT', '/term/day', { date: day(0), kind: 'off' });
    await student.ok('POST', '/calendar/events', {
      title: 'Dentist',
      start: `${day(1)}T13:30:00+08:00`,
      end: `${day(1)}T18:30:00+08:00`,
    });

    const { changes, unfit } = await plan();

    expect(changes.map(({ to }) => [to.date, to.section_from])).toEqual([
      [day(1), 9],
      [day(1), 11],
    ]);
    expect(unfit).toMatchObject([{ reason: expect.stringContaining('"Dentist"') }]);
    expect(unfit[0].reason).toContain('days off');
  });

  it('studies during a course only where the class allows it', async () => {
    const lesson = {
      start_week: 2,
      end_week: 2,
      day_of_week: 1,
      start_section: 1,
      end_section: 12,
    };
    await student.ok('POST', '/course/import', {
      courses: [{ course_name: 'Seminar', is_allow_tasks: true, arrangements: [lesson] }],
    });
    const allowing = (allow_filler_course) =>
      addClass(unplaced(1), { end_date: day(0), config: { allow_filler_course } });
    const [barred, allowed] = [await allowing(false), await allowing(true)];

    const step = await plan();

    expect(movedIds(step)).toEqual(allowed.itemIds);
    expect(step.unfit.map(({ task_item_id }) => task_item_id)).toEqual(barred.itemIds);
  });

  it.each([0, 1, 2])('offers a way out (%i) that places the item when taken', async (choice) => {
    await addClass(unplaced(6));
    const { conversation_id, unfit } = await plan({ rules: [NO_WEEKENDS, ONE_A_DAY] });
    expect(unfit).toMatchObject([{ name: 'Ch 6', verdict: 'impossible' }]);

    const step = await plan({ conversation_id, ...unfit[0].ways_out[choice].request });

    expect(step.unfit).toEqual([]);
    expect(movedIds(step)).toContain(unfit[0].task_item_id);
  });

  it.each([
    ['rules.0.kind', { kind: 'never' }],
    ['rules.0.task_ids', { kind: 'pin', task_ids: [987654] }],
    ['rules.0.to', { kind: 'between', from: day(3), to: day(2) }],
  ])('refuses a bad rule with %s named', async (field, rule) => {
    const body = { conversation_id: randomUUID(), rules: [rule], remember: true };

    expect((await student.ask('POST', '/agent/plan', body)).info).toContain(`${field}:`);
    expect((await student.ok('GET', '/rules')).rules).toEqual([]);
  });
});

describe('standing rules', () => {
  const addRules = (words, ...rules) => student.ask('POST', '/rules', { rules, words });
  const listed = async () => (await student.ok('GET', '/rules')).rules;
  const ONLY_SUNDAYS = { kind: 'only', days_of_week: [7] };

  it('keep their words, and bind every plan until they are dropped', async () => {
    await addClass([at(6)]);
    await addRules('周末不学习', NO_WEEKENDS);
    const [kept] = await listed();
    expect(kept).toMatchObject({ words: '周末不学习', text: 'avoid Saturday and Sunday' });
    expect((await plan()).changes).toMatchObject([{ to: { date: day(4) } }]);

    await student.ok('DELETE', `/rules?id=${kept.id}`);

    expect((await plan()).changes).toEqual([]);
  });

  it('are named when they contradict, and replaced after a change of mind', async () => {
    expect(await addRules('both', NO_WEEKENDS, ONLY_SUNDAYS)).toMatchObject({
      status: '40073',
      info: expect.stringContaining('"avoid Saturday and Sunday" contradicts "only Sunday"'),
    });

    await addRules('no weekends', NO_WEEKENDS);
    const { data } = await addRules('Sundays after all', ONLY_SUNDAYS);

    expect(data.replaced).toMatchObject([{ words: 'no weekends' }]);
    expect(await listed()).toMatchObject([{ words: 'Sundays after all' }]);
  });
});

describe('life goes on', () => {
  it('never moves a done item', async () => {
    const { itemIds } = await addClass([at(6), at(7)], { end_date: day(13) });
    await mark('done', itemIds[0]);

    expect(movedIds(await plan({ rules: [NO_WEEKENDS] }))).toEqual([itemIds[1]]);
  });

  it('catches up on a missed item in one step', async () => {
    const { itemIds } = await addClass([at(1), at(3), at(5)]);
    const [missed, done] = itemIds;
    await mark('missed', missed);
    await mark('done', done);

    const step = await student.ok('POST', '/agent/catch-up', { conversation_id: randomUUID() });
    expect(movedIds(step)).toEqual([missed]);

    await save(step);
    expect(await student.ok('GET', '/planning/progress')).toEqual({ done: [done], missed: [] });
  });
});

describe('explanations', () => {
  it('say why here, and why not there', async () => {
    const { itemIds } = await addClass([at(2), at(4)]);
    await student.ok('POST', '/rules', { rules: [NO_WEEKENDS] });
    const explain = (query = '') =>
      student.ok('GET', `/planning/explain?task_item_id=${itemIds[1]}${query}`);
    const obstaclesAt = async (date, section) =>
      (await explain(`&date=${date}&start_section=${section}`)).in_the_way.map(({ text }) => text);

    expect((await explain()).reasons.join(' ')).toMatch(/ideal day.*avoid Saturday and Sunday/);
    expect(await obstaclesAt(day(5), 3)).toEqual(['the rule "avoid Saturday and Sunday"']);
    expect(await obstaclesAt(day(0), 3)).toEqual(['the study order ("Ch 1" comes first)']);
    expect(await obstaclesAt(day(4), 3)).toEqual([]);
  });

  it("show a class running short because of another's needs", async () => {
    await student.ok('POST', '/rules', { rules: [ONE_A_DAY] });
    const slack = async () => (await student.ok('GET', '/planning/slack')).classes[0];
    await addClass(unplaced(4));
    expect(await slack()).toMatchObject({ needed_sections: 8, usable_sections: 14, status: 'ok' });

    await addClass(unplaced(4), { name: 'Physics' });

    expect(await slack()).toMatchObject({ usable_sections: 6, status: 'short' });
  });
});

describe('smart-planning', () => {
  const suggestedDays = (weeks) =>
    weeks
      .flatMap(({ events }) => events)
      .filter(({ status }) => status === 'suggested')
      .map(({ day_of_week }) => day_of_week);

  it('follows the standing rules, and says what to do when time is short', async () => {
    await student.ok('POST', '/rules', { rules: [NO_WEEKENDS, ONE_A_DAY] });
    const [maths, physics] = [await addClass(unplaced(5)), await addClass(unplaced(1))];

    const weeks = await student.ok('GET', `/schedule/smart-planning?task_class_id=${maths.id}`);
    const both = await student.ask('POST', '/schedule/smart-planning-multi', {
      task_class_ids: [maths.id, physics.id],
    });

    expect(suggestedDays(weeks)).toEqual([1, 2, 3, 4, 5]);
    expect(both).toMatchObject({
      status: '40047',
      info: expect.stringContaining('allow Saturday'),
    });
  });
});
