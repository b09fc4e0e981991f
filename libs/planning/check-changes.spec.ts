import { afterEvents } from '#domain/evolve';
import {
  goalAdded,
  courseAdded,
  itemAdded,
  placed,
  refusalOf,
  scheduleOf,
  slot,
} from '#domain/testing/given';
import * as checks from './check-changes';
import * as explanations from './explain-item';

const BEFORE_TERM = new Date('2026-03-01T00:00:00Z');
/** Tuesday of week 1, after section 3 has begun. */
const TUESDAY_MORNING = new Date('2026-03-03T10:20:00+08:00');

const threeItems = (classFields = {}, ...more) =>
  scheduleOf(
    goalAdded(1, classFields),
    ...[1, 2, 3].map((id) => itemAdded(id)),
    placed(1, slot(1, 1, 3)),
    placed(2, slot(1, 3, 3)),
    placed(3, slot(1, 6, 3)),
    ...more,
  );
const under = (rules = [], now = BEFORE_TERM) => ({ rules, now });
const withRules = (schedule, { rules }) =>
  afterEvents(
    schedule,
    rules.map((rule, index) => ({ type: 'RuleAdded', rule: { id: index + 1, rule, words: '' } })),
  );
const ruled = (ask) => (schedule, question, circumstances) =>
  ask(withRules(schedule, circumstances), question, circumstances.now);
const [faultsOfChanges, refuseFaults, explainItem, legalPlaces] = [
  checks.faultsOfChanges,
  checks.refuseFaults,
  explanations.explainItem,
  explanations.legalPlaces,
].map(ruled);
const moves = (schedule, targets) =>
  Object.entries(targets).map(([id, to]) => ({
    itemId: Number(id),
    from: schedule.placements[id] ?? null,
    to,
  }));
const kindsOf = (schedule, targets, circumstances = under()) =>
  faultsOfChanges(schedule, moves(schedule, targets), circumstances).map(({ kind }) => kind);

const NO_WEEKENDS = { kind: 'avoid', days_of_week: [6, 7] };
const ONE_A_DAY = { kind: 'daily_limit', max_items: 1 };

describe('a change by hand', () => {
  it('may use any free run of sections', () => {
    expect(kindsOf(threeItems(), { 2: slot(1, 4, 4) })).toEqual([]);
  });

  it('is refused with the hard rule named, but not for a preference', () => {
    const schedule = threeItems();
    const toSunday = moves(schedule, { 3: slot(1, 7, 1) });

    expect(refusalOf(() => refuseFaults(schedule, toSunday, under([NO_WEEKENDS])))).toMatchObject({
      code: 'rule-broken',
      message: expect.stringContaining('"avoid Saturday and Sunday"'),
    });
    expect(faultsOfChanges(schedule, toSunday, under([{ ...NO_WEEKENDS, soft: true }]))).toEqual(
      [],
    );
  });

  it("keeps a class's order, dates, excluded slots and filler setting", () => {
    const lecture = courseAdded(9, [1, 4, 5, 6], { embeddable: true });

    expect(kindsOf(threeItems(), { 1: slot(1, 4, 1) })).toEqual(['order']);
    expect(kindsOf(threeItems(), { 3: slot(5, 1, 1) })).toEqual(['class_dates']);
    expect(kindsOf(threeItems({ excludedBlocks: [1] }), { 2: slot(1, 4, 2) })).toEqual(['rule']);
    expect(
      kindsOf(threeItems({ allowFillerCourse: false }, lecture), { 2: slot(1, 4, 5) }),
    ).toEqual(['course']);
    expect(kindsOf(threeItems({}, lecture), { 2: slot(1, 4, 5) })).toEqual([]);
  });

  it('is judged by its outcome, so that items may move together', () => {
    expect(
      kindsOf(threeItems(), { 1: slot(1, 3, 3), 2: slot(1, 4, 3) }, under([ONE_A_DAY])),
    ).toEqual([]);
  });

  it('is not blocked by a fault that was there already', () => {
    const crowded = threeItems({}, placed(1, slot(1, 3, 7)));
    const rules = under([NO_WEEKENDS, ONE_A_DAY]);

    expect(kindsOf(crowded, { 1: slot(1, 3, 9) }, rules)).toEqual([]);
    expect(kindsOf(crowded, { 3: slot(1, 3, 11) }, rules)).toEqual(['rule']);
  });

  it("leaves the past and done items alone, but may use today's later sections", () => {
    const marked = (itemId, progress) => threeItems({}, { type: 'ItemMarked', itemId, progress });
    const today = under([], TUESDAY_MORNING);

    expect(kindsOf(threeItems(), { 2: slot(1, 2, 3) }, today)).toEqual(['past']);
    expect(kindsOf(threeItems(), { 2: slot(1, 2, 4) }, today)).toEqual([]);
    expect(kindsOf(threeItems(), { 1: slot(1, 2, 5) }, today)).toEqual(['past']);
    expect(kindsOf(marked(1, 'missed'), { 1: slot(1, 2, 5) }, today)).toEqual([]);
    expect(kindsOf(marked(2, 'done'), { 2: null }, today)).toEqual(['done']);
  });

  it('cannot take a pinned item off the plan', () => {
    const pin = under([{ kind: 'pin', task_ids: [2] }]);

    expect(kindsOf(threeItems(), { 2: null }, pin)).toEqual(['rule']);
    expect(kindsOf(threeItems(), { 3: null }, pin)).toEqual([]);
  });
});

describe('asking about an item', () => {
  const schedule = threeItems({}, courseAdded(9, [1, 4, 5, 6]));
  const rules = under([NO_WEEKENDS, ONE_A_DAY, { kind: 'avoid', sections: [1, 2], soft: true }]);
  const ask = (itemId, { date, startSection } = {}) =>
    explainItem(schedule, { itemId, date, startSection }, rules);

  it('lists as legal exactly the free places that the check allows', () => {
    const legal = legalPlaces(schedule, { itemId: 2, week: 1 }, rules);
    const allowed = [1, 2, 3, 4, 5, 6, 7]
      .flatMap((day) => Array.from({ length: 11 }, (_, index) => slot(1, day, index + 1)))
      .filter((to) => !(to.date === slot(1, 4, 1).date && [4, 5, 6].includes(to.startSection)))
      .filter((to) => kindsOf(schedule, { 2: to }, rules).length === 0);

    expect(legal.map(({ date, start_section }) => [date, start_section])).toEqual(
      allowed.map(({ date, startSection }) => [date, startSection]),
    );
    expect(legal.slice(0, 4).map(({ preferred }) => preferred)).toEqual([
      false,
      false,
      true,
      false,
    ]);
  });

  it('says why not there', () => {
    expect(ask(2, slot(1, 4, 5))).toMatchObject({
      allowed: false,
      in_the_way: [{ text: '"Course 9"' }],
    });
    expect(ask(2, slot(1, 4, 1))).toMatchObject({
      allowed: true,
      reasons: expect.arrayContaining([expect.stringContaining('avoid sections 1-2, if possible')]),
    });
    expect(ask(2, { date: slot(1, 1, 1).date }).reasons[0]).toContain('at most 1 item a day');
  });

  it('says why here, and what an item is there in spite of', () => {
    expect(ask(2).reasons[0]).toBe('Its ideal day for spreading Class 1 evenly is 16 March.');
    expect(ask(3)).toMatchObject({ allowed: false, in_the_way: [{ kind: 'rule' }] });
  });

  it('answers in Chinese when asked to', () => {
    const reasonsOf = (question, circumstances = rules) =>
      explainItem(schedule, { itemId: 2, language: 'zh', ...question }, circumstances).reasons;

    expect(reasonsOf({})[0]).toBe('为了把“Class 1”排得均匀，最理想的日子是3月16日。');
    expect(reasonsOf(slot(1, 4, 5))).toEqual(['不能排在那里，受限于“Course 9”。']);
    expect(reasonsOf(slot(1, 4, 1))).toContain('那样会照顾不到规则“尽量不排在第1-2节”。');
    expect(reasonsOf({ itemId: 1 }, { rules: [], now: TUESDAY_MORNING })).toEqual([
      '不能移动：它的时间已过（请先标为错过）。',
    ]);
  });
});
