// Grades the built-in interpreter on labelled sentences, by meaning: two sets of rules are the same
// if they leave every item the same places. A line that starts with `=` labels those below it:
//   avoid d6-7 s9-12                 a rule: d weekdays, s sections, w weeks, j days of June, c goals, i items
//   daily_limit 2; same_week         several things at once
//   addEvent 06-05T14:00 -30 开班会  an action, its time, minutes of notice and title
//   nothing                          no change
const { readdirSync, readFileSync } = require('node:fs');
const { basename, join } = require('node:path');
const { range } = require('#collections');
const { addDays, dayOfWeekOf, daysBetween } = require('#time/dates');
const { dateOfMinute } = require('#time/span');
const { sortedSet } = require('#language/wishes/time');
const { understand } = require('#language/understand');
const { FINALS } = require('./finals-setting');

const { schedule, term, today } = FINALS;
const FOLDER = join(__dirname, '../fixtures/sentences');
const BATCHES = readdirSync(FOLDER).map((file) => basename(file, '.txt'));
const LAST_STUDY_DAY = '2026-06-27';
const DATES = range(0, daysBetween(today, LAST_STUDY_DAY)).map((ahead) => addDays(today, ahead));
const DAYS = DATES.map((date) => ({
  dates: date,
  days_of_week: dayOfWeekOf(date),
  weeks: Math.floor(daysBetween(term.startDate, date) / 7) + 1,
}));
const COMING_ITEMS = Object.values(schedule.items).filter(
  ({ id }) => schedule.placements[id].date >= today,
);
const SECTIONS = range(1, term.sections.length);

const FIELDS = {
  d: 'days_of_week',
  s: 'sections',
  w: 'weeks',
  j: 'dates',
  c: 'task_class_ids',
  i: 'task_ids',
};
const RULE_KINDS = /^(avoid|only|pin|same_week|any_order|daily_limit|min_gap)\b/;
const HARMLESS = /^(agenda|why|where|rules|help|thanks|listEvents|listTodos|ask)\b/;

function numbersIn(list) {
  return list.split(',').flatMap((run) => {
    const [first, last = first] = run.split('-').map(Number);
    return range(first, last);
  });
}

function ruleOf(label) {
  const [kind, ...words] = label.split(' ');
  const fields = words.map((word) => {
    if (word === 'soft') return ['soft', true];
    if (/^\d+$/.test(word)) return [kind === 'min_gap' ? 'days' : 'max_items', Number(word)];
    const numbers = numbersIn(word.slice(1));
    const isJune = word.startsWith('j');
    return [FIELDS[word[0]], isJune ? numbers.map((day) => addDays('2026-05-31', day)) : numbers];
  });
  return { kind, ...Object.fromEntries(fields) };
}

const holdsDay = (rule, day) =>
  ['dates', 'days_of_week', 'weeks'].every((field) => rule[field]?.includes(day[field]) ?? true);

/** Those that clock times touch or, where they say what is allowed, wholly hold. */
function sectionsOf({ kind, sections = SECTIONS, start_time: from, end_time }) {
  const to = end_time === '00:00' ? '24:00' : end_time;
  const fits = ({ start, end }) =>
    kind === 'only' ? from <= start && end <= to : start < to && from < end;
  return from ? SECTIONS.filter((section) => fits(term.sections[section - 1])) : sections;
}

function closedSections(rule, day) {
  const { kind, from = day.dates, to = day.dates } = rule;
  if (kind === 'between') return from <= day.dates && day.dates <= to ? [] : SECTIONS;
  const named = holdsDay(rule, day) ? sectionsOf(rule) : [];
  if (kind === 'only') return SECTIONS.filter((section) => !named.includes(section));
  return kind === 'avoid' ? named : [];
}

/** All that some rules demand of one item. */
function demandsOn({ id, classId }, rules) {
  const own = rules.filter(
    (rule) =>
      (rule.task_ids?.includes(id) ?? true) && (rule.task_class_ids?.includes(classId) ?? true),
  );
  const ofKind = (kind) => own.filter((rule) => rule.kind === kind);
  if (ofKind('pin').length > 0) return 'pinned';
  const closed = DAYS.map((day) => sortedSet(own.flatMap((rule) => closedSections(rule, day))));
  return {
    closed,
    limits: DAYS.filter((_, index) => closed[index].length < SECTIONS.length).map((day) =>
      ofKind('daily_limit')
        .filter((rule) => holdsDay(rule, day))
        .map((rule) => `${rule.max_items} of ${rule.task_class_ids ?? 'all'}`)
        .sort()
        .join(),
    ),
    gap: Math.max(0, ...ofKind('min_gap').map(({ days }) => days)),
    staysInWeek: ofKind('same_week').length > 0,
    isUnordered: ofKind('any_order').length > 0,
  };
}

function meaningOf(rules, acts) {
  const [soft, hard] = [rules.filter((rule) => rule.soft), rules.filter((rule) => !rule.soft)];
  // Items of one class fare alike, unless a rule names some of them.
  const byItem = rules.some((rule) => rule.task_ids);
  const known = new Map();
  const demands = COMING_ITEMS.map((item) => {
    const key = byItem ? item.id : item.classId;
    if (!known.has(key))
      known.set(key, JSON.stringify([demandsOn(item, hard), demandsOn(item, soft)]));
    return known.get(key);
  });
  return [...demands, acts.filter((act) => act !== 'plan' || rules.length === 0).sort()].join();
}

function meaningOfLabel(label) {
  const parts = label === 'nothing' ? [] : label.split('; ');
  return meaningOf(
    parts.filter((part) => RULE_KINDS.test(part)).map(ruleOf),
    parts.filter((part) => !RULE_KINDS.test(part)),
  );
}

const labelledMeanings = new Map();

function labelledMeaning(label) {
  if (!labelledMeanings.has(label)) labelledMeanings.set(label, meaningOfLabel(label));
  return labelledMeanings.get(label);
}

const TOOL_LABELS = { save_draft: 'save', undo_change: 'undo', explain: 'why' };
const ENQUIRY_LABELS = {
  find: 'where',
  todos: 'listTodos',
  due: 'listTodos',
  reminders: 'listEvents',
};

const labelOf = (...parts) => parts.filter(Boolean).join(' ');

function actsOfAction({ name, input }, isLoose) {
  const time = (local, repeat) =>
    local && `${local.slice(5, isLoose ? 10 : 16)}${repeat ? '*' : ''}`;
  const eventAct = ({ id, title, start, repeat, remind_minutes_before: leads = [], ...event }) => {
    if (id) return labelOf(event.delete ? 'deleteEvent' : 'moveEvent', id, time(start));
    return labelOf('addEvent', time(start, repeat), leads.some(Boolean) && `-${leads}`, title);
  };
  const { events = [], todos = [], lessons = [], days_off = [], work = [], entries = [] } = input;
  return [
    TOOL_LABELS[name] ?? [],
    name === 'set_study' ? 'setting' : [],
    events.map(eventAct),
    todos.map(({ title, due }) => labelOf('addTodo', due?.slice(5, 10), title)),
    lessons.map(({ date }) => `cancelLesson ${date.slice(5)}`),
    days_off.map(({ from }) => `dayOff ${from.slice(5)}`),
    work.map((one) =>
      one.topics ? labelOf('addClass', one.topics.length, one.due.slice(5, 10), one.name) : 'work',
    ),
    entries.map(({ progress, task_ids }) => `mark ${progress} ${task_ids}`),
  ].flat();
}

/** An intent's rules aside, what it does, in the words of a label. */
function actsOf(intent) {
  if (intent.kind === 'arrange') return ['plan'];
  if (['leave', 'allow', 'narrow'].includes(intent.kind)) return [];
  if (intent.kind === 'act')
    return actsOfAction(
      intent.action,
      intent.assumed?.some(({ hour }) => hour),
    );
  if (intent.kind !== 'enquiry') return [intent.kind];
  return [
    ENQUIRY_LABELS[intent.about] ??
      labelOf('agenda', intent.span && dateOfMinute(intent.span.start).slice(5)),
  ];
}

/** "Push it later" bounds each item by the day that it is on. */
function directionOf({ kind, task_ids: [id] = [], from, to }) {
  const date = kind === 'between' && schedule.placements[id]?.date;
  if (!date) return undefined;
  return { [from]: 'later', [to]: 'earlier' }[date];
}

/** `right`, `declined` if nothing changed where something was asked, or `wrong`. */
function grade({ sentence, labels }) {
  const understanding = understand(sentence, FINALS);
  const { intents = [] } = understanding;
  const asked = intents.flatMap((intent) =>
    intent.kind === 'arrange' ? intent.rules : (intent.action?.input.rules ?? []),
  );
  const rules = asked.filter((rule) => !directionOf(rule));
  const directions = new Set(asked.map(directionOf).filter(Boolean));
  const acts = [...new Set(intents.flatMap(actsOf)), ...directions];
  const changesNothing = rules.length === 0 && acts.every((act) => HARMLESS.test(act));
  const meaning = meaningOf(rules, acts);

  const fits = (label) =>
    label === 'nothing' ? changesNothing : meaning === labelledMeaning(label);
  const verdict = labels.some(fits) ? 'right' : changesNothing ? 'declined' : 'wrong';
  return { sentence, labels, verdict, understanding };
}

/** A line that starts with `=` labels the sentences below it; `|` parts readings that are equally right. */
function readBatch(name) {
  let labels = [];
  return readFileSync(join(FOLDER, `${name}.txt`), 'utf8')
    .split('\n')
    .flatMap((line) => {
      if (line.startsWith('= ')) labels = line.slice(2).split(' | ');
      return /^(= |#|$)/.test(line) ? [] : [{ sentence: line, labels }];
    });
}

module.exports = { BATCHES, grade, readBatch };
