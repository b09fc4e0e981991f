import { loadFinals, NO_EDGES, NO_WEEKENDS, SAME_WEEK } from '#test/support/finals';
import { startProduct } from '#test/support/product';
import { cardsOf } from '#test/support/student';
import { startModel } from '#test/support/test-model';

const arrange = (...rules) => ({ tool: 'arrange', args: { rules } });
const onWeekends = (places) => places.filter(({ day_of_week }) => day_of_week > 5);

let model, product;
beforeAll(async () => {
  model = await startModel();
  product = await startProduct(model.settings);
});
afterAll(async () => {
  model.stop();
  await product.stop();
});

it('plans every item by the wish, and saves nothing unasked', async () => {
  const student = await product.signUp();
  const finals = await loadFinals(student);
  model.script = [arrange(NO_EDGES)];

  const { id } = await student.chat('直接排,不要早八和晚10', undefined, finals.extra);

  const drafted = await finals.drafted(id);
  expect(drafted).toHaveLength(24);
  expect(
    drafted.filter(({ section_from, section_to }) => section_from < 3 || section_to > 10),
  ).toEqual([]);
  expect(await finals.saved()).toEqual([]);
});

it('moves just the six weekend items within their weeks, and keeps them across kill -9', async () => {
  const student = await product.signUp();
  const finals = await loadFinals(student, { placed: true });
  const before = await finals.saved();
  Object.assign(model, { script: [arrange(NO_EDGES, NO_WEEKENDS, SAME_WEEK)], requests: [] });

  const { id, frames } = await student.chat(
    '把周末的任务挪进各自周的工作日',
    undefined,
    finals.extra,
  );

  const drafted = await finals.drafted(id);
  expect(model.agentRequests()).toHaveLength(2);
  expect(onWeekends(drafted)).toEqual([]);
  expect(drafted.map(({ week }) => week)).toEqual(before.map(({ week }) => week));
  const [{ receipt }] = cardsOf(frames, 'tool_result');
  expect(receipt.changes.map(({ task_item_id }) => task_item_id).sort()).toEqual(
    onWeekends(before)
      .map((item) => item.id)
      .sort(),
  );

  model.script = [{ tool: 'save_draft' }];
  const asked = await student.chat('保存吧', id);
  expect(cardsOf(asked.frames, 'confirm_request')).toHaveLength(1);
  expect(await finals.saved()).toEqual(before);

  await student.chat('确认', id, { confirm_action: 'accept' });
  await product.crash('schedule');
  expect(await finals.saved()).toEqual(drafted);
});

it('refuses bad input by naming the field, and stores nothing of it', async () => {
  const student = await product.signUp();
  const course = (name, day_of_week) => ({
    course_name: name,
    arrangements: [{ start_week: 1, end_week: 2, day_of_week, start_section: 1, end_section: 2 }],
  });

  const reply = await student.ask('POST', '/course/import', {
    courses: [course('Fine', 1), course('Broken', 8)],
  });

  expect(reply).toMatchObject({
    http: 400,
    status: '40019',
    info: expect.stringContaining('day_of_week'),
  });
  expect((await student.ok('GET', '/schedule/week?week=1')).events).toEqual([]);
  expect(await student.ask('PUT', '/term', { weeks: 'many' })).toMatchObject({
    status: '40005',
    info: expect.stringContaining('weeks'),
  });
});
