import { statusesOf } from '#test/support/chat';
import { loadFinals } from '#test/support/finals';
import { startProduct } from '#test/support/product';
import { cardsOf } from '#test/support/student';
import { startModel } from '#test/support/test-model';

const onDays = (places, ...days) => places.filter(({ day_of_week }) => days.includes(day_of_week));
const dayInWords = ({ week, day_of_week }) => `第${week}周周${'一二三四五六日'[day_of_week - 1]}`;
const toolsOf = ({ frames }) => cardsOf(frames, 'tool_call').map(({ tool }) => tool.name);
const authorOf = ({ frames }) => cardsOf(frames, 'assistant_text')[0].answered_by;

/** A new student with the finals plan, in one conversation. */
async function converse(product, { placed = true } = {}) {
  const student = await product.signUp();
  const finals = await loadFinals(student, { placed });
  let id;
  const say = async (message, extra) => {
    const reply = await student.chat(message, id, extra);
    id = reply.id;
    return reply;
  };
  return {
    student,
    say,
    accept: () => say('Yes', { confirm_action: 'accept' }),
    save: () => student.ok('POST', '/agent/apply', { conversation_id: id }),
    lastReply: async () =>
      (await student.ok('GET', `/agent/conversation-history?conversation_id=${id}`)).at(-1),
    saved: finals.saved,
    drafted: () => finals.drafted(id),
  };
}

describe('with no model', () => {
  let product;
  beforeAll(async () => {
    product = await startProduct();
  });
  afterAll(() => product.stop());

  it('answers from a calendar so crowded that it is read in a thread', async () => {
    const student = await product.signUp();
    const start = new Date(Date.now() + 2 * 86_400_000).toISOString();
    const rrule = 'FREQ=HOURLY;BYMINUTE=0,15,30,45';
    for (const title of ['Sit', 'Stand', 'Walk']) {
      await student.ok('POST', '/calendar/events', { title, start, rrule });
    }
    await student.ok('POST', '/calendar/events', { title: 'Dentist', start, location: 'Elm St' });

    expect((await student.chat('When is the dentist?')).text).toMatch(/Dentist: .*Elm St/);
  });

  it('plans, names itself, echoes the wish, and saves once accepted', async () => {
    const { say, accept, saved, drafted } = await converse(product, { placed: false });

    const planned = await say('帮我排一下，不要早八和晚10');
    expect([toolsOf(planned), authorOf(planned)]).toEqual([['arrange'], 'built-in-interpreter']);
    expect(planned.text).toContain('不排在第1-2、11-12节');
    const plan = await drafted();
    expect(plan.filter((at) => at.section_from > 2 && at.section_to < 11)).toHaveLength(24);

    await say('保存');
    expect(await saved()).toEqual([]);
    await accept();
    expect(await saved()).toMatchObject(plan);
  });

  it('lists what moved, unless the client shows the receipt', async () => {
    const listed = async (extra) => {
      const { say } = await converse(product);
      return /^- .+: /m.test((await say('Keep my weekends free', extra)).text);
    };
    expect([await listed(), await listed({ shows_receipts: true })]).toEqual([true, false]);
  });

  it('changes nothing for a question, a remark, a what-if or a sentence it half knows', async () => {
    const { say } = await converse(product);

    for (const message of [
      'Should I keep my weekends free?',
      '我室友周末从来不学习',
      'What if I dropped Saturdays?',
      '周末的任务不要动',
    ]) {
      expect(toolsOf(await say(message))).toEqual([]);
    }
    const refusal = await say('No weekends, and sort them by difficulty');
    expect(toolsOf(refusal)).toEqual([]);
    expect(refusal.text).toMatch(/did not follow.*difficulty.*changed nothing/);
  });

  it('spares what it was told to leave, explains the moves, and undoes them', async () => {
    const { say, accept, saved, drafted } = await converse(product);
    const before = await saved();

    await say("Don't move probability");
    const { text } = await say('No weekends');
    expect(text).toContain('4 moved');
    expect(onDays(await drafted(), 6, 7).map(({ id }) => id)).toEqual([2, 7]);

    expect(toolsOf(await say('Why is this here?'))).toEqual(Array(4).fill('explain'));
    await say('undo');
    await accept();
    expect(before).toMatchObject(await drafted());
  });

  it('explains in Chinese why here, what does not fit, and which rule gave way', async () => {
    const { say } = await converse(product);
    await say('周末不排');

    const why = await say('为什么排在这里？');
    expect(why.text).toContain('可选的位置受限于规则“不排在每周六、周日”');
    const squeezed = await say('只排在周日，每天最多一个任务');
    expect(squeezed.text).toMatch(/删除“不排在每周六、周日”.*可以取消规则.*受限于规则/s);
    expect(why.text + squeezed.text).not.toMatch(/[a-z]{3}/);
  });

  it('words a refusal in Chinese for a student who wrote in Chinese', async () => {
    const student = await product.signUp();
    expect((await student.chat('撤销')).text).toBe('没有可以撤销或重做的操作。');
  });

  it('keeps a rule "from now on", until that is taken back', async () => {
    const { student, say, save } = await converse(product);
    const standingRules = async () => (await student.ok('GET', '/rules')).rules;

    await say('以后周末都不排');
    await save();
    expect(await standingRules()).toMatchObject([{ rule: { days_of_week: [6, 7] } }]);
    await say('以后周六可以排');
    await save();
    expect(await standingRules()).toMatchObject([{ rule: { days_of_week: [7] } }]);
  });

  it('says that a weekday means every week, and takes "just this once" in its place', async () => {
    const { student, say, save, saved, drafted } = await converse(product);
    const saturdays = (places) => onDays(places, 6).map(({ week }) => week);
    const before = saturdays(await saved());

    expect((await say('No studying on Sundays')).text).not.toContain('every week');
    expect((await say('Nothing on Saturday')).text).toContain('every week');
    expect(saturdays(await drafted())).toEqual([]);
    await say('just the Saturday of week 15');
    expect(saturdays(await drafted())).toEqual(before.filter((week) => week !== 15));

    await say('周五空出来');
    await save();
    await say('只是这一次');
    await save();
    const { rules } = await student.ok('GET', '/rules');
    expect(rules.map(({ rule }) => rule.days_of_week ?? rule.dates.length)).toEqual([[7], 1, 1]);
  });

  it('tells the agenda, marks items, and catches up on the missed one alone', async () => {
    const { say, saved, drafted } = await converse(product);
    const before = await saved();

    expect((await say('第14周周三有什么？')).text).toMatch(/概率论与数理统计[^]*命题逻辑/);
    expect((await say('数制与码制做完了')).text).toContain('已完成');
    await say('I missed 命题逻辑');
    await say('catch up');

    const moved = (await drafted()).filter((at) => {
      const was = before.find(({ id }) => id === at.id);
      return Object.keys(at).some((field) => at[field] !== was[field]);
    });
    expect(moved.map(({ id }) => id)).toEqual([9]);
  });

  it('sets, moves and deletes a reminder, and asks for a time that is missing', async () => {
    const { student, say, save } = await converse(product);
    const events = async () => (await student.ok('GET', '/calendar/events')).events;

    expect((await say('下周一提醒我准备项目启动会材料')).text).toMatch(/09:00[^]*周一/);
    await say('把项目启动会改到下午三点');
    expect(await events()).toMatchObject([
      { title: '准备项目启动会材料', start: expect.stringContaining('T15:00') },
    ]);
    await say('取消项目启动会的提醒');
    await save();

    expect(toolsOf(await say('Remind me to call the bank'))).toEqual([]);
    await say('tomorrow at 4pm');
    expect(await events()).toMatchObject([{ title: 'call the bank' }]);
  });

  it('adds work, takes progress on it, and answers about it', async () => {
    const { student, say, save } = await converse(product);
    const essay = async () => student.ok('GET', '/task-class/get?task_class_id=4');

    expect((await say('art essay due in 10 days')).text).toBe('How long will it take?');
    expect((await say('about 5 hours')).text).toMatch(
      /Added "art essay": 5 h, due .* 23:59[^]*\d\d:\d\d–\d\d:\d\d/,
    );
    await save();
    await say('did 2 hours of the essay');
    expect(await essay()).toMatchObject({ name: 'art essay', minutes_left: 180 });

    const answer = await say('when is the essay due?');
    expect(toolsOf(answer)).toEqual([]);
    expect(answer.text).toMatch(/in 10 days, 3 h left/);
    expect((await say('what is due in the next two weeks?')).text).toContain('art essay');
  });

  it('puts a corrected card in the place of what it added, also of another kind', async () => {
    const { student, say, lastReply } = await converse(product);
    const titles = async () => [
      ...(await student.ok('GET', '/calendar/events')).events.map(({ title }) => `event ${title}`),
      ...((await student.ask('GET', '/task/get')).data ?? []).map(({ title }) => `to-do ${title}`),
    ];
    const correct = (input) =>
      say('corrected', { entry: { name: 'set_events', input }, corrects_last: true });

    await say('remind me to call the bank tomorrow at 4pm');
    const { entry, is_added } = (await lastReply()).understood;
    expect([entry.input.events, is_added]).toMatchObject([[{ title: 'call the bank' }], true]);

    await correct({ events: [{ ...entry.input.events[0], title: 'call the vet' }] });
    expect(await titles()).toEqual(['event call the vet']);
    await correct({ todos: [{ title: 'call a vet' }] });
    await correct({ todos: [{ title: 'call the vet' }] });
    expect(await titles()).toEqual(['to-do call the vet']);
  });

  it('takes back an added, a ticked and a deleted to-do, and leaves the calendar alone', async () => {
    const { student, say, accept, saved } = await converse(product);
    const before = await saved();
    const todos = async () =>
      (await student.ok('GET', '/task/get')).map(({ title, status }) => `${title} ${status}`);

    await say('todo: renew passport');
    await say('buy stamps tomorrow');
    expect((await say('undo')).text).toBe('Undone in your to-dos: "buy stamps".');
    await say('renew passport is done');
    expect(await todos()).toEqual(['renew passport completed']);
    await say('undo');
    await say('delete renew passport');
    await accept();
    await say('undo');

    expect(await todos()).toEqual(['renew passport incomplete']);
    expect(await saved()).toEqual(before);
  });

  it('keeps the last word on an event whose earlier change still waits in the draft', async () => {
    const { student, say, save, saved } = await converse(product);

    await say(`${dayInWords((await saved()).at(-1))}早上5点游泳`);
    expect((await say('actually 6am-11pm')).text).toContain('until you save');
    await say('sorry, i meant 3am-4am');
    await save();

    expect((await student.ok('GET', '/calendar/events')).events).toMatchObject([
      { start: expect.stringContaining('T03:00') },
    ]);
  });

  it('corrects the time just reported', async () => {
    const { student, say, accept } = await converse(product);
    await say('art essay due in 10 days, 5 hours');
    await say('save');
    expect((await accept()).text).toContain('Saved to your calendar');

    await say('did 1 hour on the art essay');
    expect((await say('no, 2 hours')).text).toContain('3 h left');
    const { id } = (await student.ok('GET', '/task-class/list')).task_classes.find(
      ({ name }) => name === 'art essay',
    );
    expect(await student.ok('GET', `/task-class/get?task_class_id=${id}`)).toMatchObject({
      minutes_spent: 120,
    });
  });

  it('remembers what it is asked to, and no sentence that it acted on or declined', async () => {
    const { say } = await converse(product);

    for (const message of ['每周二早上5点到6点社团例会', '每天背单词30分钟'])
      expect((await say(message)).text).toMatch(/^(?![^]*我记住了)[^]*已添加/);
    expect((await say('我不喜欢早八')).text).not.toContain('我记住了');
    expect((await say('Remember that my advisor is Dr Wu')).text).toMatch(
      /^Noted\.\s+I will remember “my advisor is Dr Wu”/,
    );
  });

  it('takes the time that finished work took as spent, and not as its new length', async () => {
    const { student, say, save } = await converse(product);
    await say('problem set 7 due in 10 days, 4 hours');
    await say('finished problem set 7, took 5 hours');
    await save();

    const { id } = (await student.ok('GET', '/task-class/list')).task_classes.find(
      ({ name }) => name === 'problem set 7',
    );
    expect(await student.ok('GET', `/task-class/get?task_class_id=${id}`)).toMatchObject({
      minutes_spent: 300,
      minutes_left: 0,
    });
  });

  it('stays in Chinese through a bare answer and an undo', async () => {
    const { say } = await converse(product);

    await say('提醒我喝水');
    expect((await say('23:59')).text).toContain('已添加“喝水”');
    expect((await say('撤销')).text).toBe('已在日历中撤销：添加“喝水”。');
  });

  it('keeps study off the day of a wedding, but not that of a birthday', async () => {
    const { say, saved, drafted } = await converse(product);
    const { week, day_of_week } = (await saved()).at(-1);
    const day = dayInWords({ week, day_of_week });
    const thatDay = expect.objectContaining({ week, day_of_week });

    expect((await say(`添加 ${day}妈妈生日`)).text).toContain('仍可能安排学习');
    expect(await saved()).toContainEqual(thatDay);
    expect((await say(`${day}婚礼`)).text).toContain('不安排学习');
    expect(await drafted()).not.toContainEqual(thatDay);
  });

  it('reads a pasted list, which is too long to read on the main thread', async () => {
    const { student, say } = await converse(product);
    const titles = Array.from('abcdefgh', (letter) => `vitamin ${letter}${letter}`);

    await say(titles.map((title) => `remind me to take ${title} tomorrow at 6am`).join('\n'));

    const { events } = await student.ok('GET', '/calendar/events');
    expect(events.map(({ title }) => title)).toEqual(titles.map((title) => `take ${title}`));
  });

  it('takes notes, and finds the urgent one', async () => {
    const { say } = await converse(product);
    await say('记一下：明天交助学金申请');
    await say('To-do: buy *ink*');

    const urgent = await say('有什么紧急的待办？');

    expect(urgent.text).toContain('交助学金申请');
    expect(urgent.text).not.toContain('ink');
    expect((await say('Show my to-dos')).text).toContain('buy \\*ink\\*');
  });
});

describe('with a provider that is down', () => {
  let product;
  beforeAll(async () => {
    const model = await startModel();
    model.stop();
    product = await startProduct(model.settings);
  });
  afterAll(() => product.stop());

  it('stands in, says so, and carries out the wish', async () => {
    const { say, drafted } = await converse(product);

    const reply = await say('Keep my weekends free');

    expect(statusesOf(reply.frames)).toContain('interpreter_stands_in');
    expect(authorOf(reply)).toBe('built-in-interpreter');
    expect(reply.text).toMatch(/built-in interpreter is answering instead[^]*6 moved/);
    expect(onDays(await drafted(), 6, 7)).toEqual([]);
  });
});
