// Grades the reader on labelled messages, by the actions that they resolve to.
// A line is `message => label`, and a label lists an action's values, as in
// `assignment 120 03-22T23:59 "essay"`.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { ACTIONS } = require('#contracts/actions');
const { hasTimeWord } = require('#language/dates/left-over');
const { folded } = require('#language/spelling');
const { understand } = require('#language/understand');
const { clockTimeOf, dateOfMinute } = require('#time/span');

const FOLDER = join(__dirname, '../fixtures/messages');

const brief = (value) =>
  String(value)
    .replace(/\b202\d-(?=\d\d-\d\d)/g, '')
    .replace('FREQ=', '');
const runs = (numbers) =>
  numbers.length > 2 && numbers.at(-1) - numbers[0] === numbers.length - 1
    ? `${numbers[0]}-${numbers.at(-1)}`
    : numbers.join();
const nameOf = (thing) => `#${(thing.name ?? thing.title).replaceAll(' ', '_')}`;

/** One line for each entry of an action: its sort, then its values. */
function linesOf({ name, input }, { schedule, todos }) {
  const line = (sort, { name: own, title = own, ...fields }) => ({
    title,
    words: [
      sort,
      ...Object.entries(fields).flatMap(([field, value]) => {
        if (value === undefined) return [];
        return value === true ? field : brief(Array.isArray(value) ? runs(value) : value);
      }),
    ],
  });
  const labelled = (prefix, value) =>
    value && `${prefix}${[value].flat().length > 1 ? runs(value) : value}`;
  const each = (list = [], describe) => list.map(describe);

  if (name === 'set_work')
    return each(input.work, ({ id, kind, topics, not_before, ...work }) =>
      line(id ? nameOf(schedule.goals[id]) : kind, {
        ...work,
        course_id: undefined,
        parts: topics?.length,
        from: labelled('from', not_before && brief(not_before)),
      }),
    );
  if (name === 'log_progress')
    return each(
      input.entries,
      ({ task_class_id, task_ids, progress, minutes_spent, minutes_left }) =>
        line(task_ids ? 'items' : nameOf(schedule.goals[task_class_id]), {
          of: task_ids && nameOf(schedule.goals[schedule.items[task_ids[0]].classId]),
          task_ids: labelled('i', task_ids),
          progress,
          spent: labelled('spent', minutes_spent),
          left: labelled('left', minutes_left),
        }),
    );
  if (name === 'set_events')
    return [
      ...each(input.events, ({ id, start, end, only_on, remind_minutes_before: leads, ...event }) =>
        line(
          id
            ? nameOf(schedule.calendarEvents[id])
            : start === end && start.includes('T')
              ? 'reminder'
              : 'event',
          {
            ...event,
            start,
            end: start === end ? undefined : end?.replace(/.*T/, ''),
            only_on: labelled('only', only_on && brief(only_on)),
            leads: leads?.some(Boolean) ? `-${leads}` : undefined,
          },
        ),
      ),
      ...each(input.todos, ({ id, ...todo }) =>
        line(id ? nameOf(todos.find((one) => one.id === id)) : 'todo', todo),
      ),
    ];
  if (name === 'set_timetable')
    return [
      ...each(input.courses, ({ id, days_of_week, sections, weeks, room, ...course }) =>
        line(id ? nameOf(schedule.courses[id]) : 'course', {
          ...course,
          d: labelled('d', days_of_week),
          s: labelled('s', sections),
          w: labelled('w', weeks),
          room: room?.replaceAll(' ', '_'),
        }),
      ),
      ...each(input.lessons, ({ course_id, room, ...lesson }) =>
        line(nameOf(schedule.courses[course_id]), {
          ...lesson,
          at: undefined,
          room: room?.replaceAll(' ', '_'),
        }),
      ),
      ...each(input.days_off, (days) => line('days_off', days)),
    ];
  if (name === 'set_study')
    return Object.entries(input).map(([field, value]) =>
      line(field, field === 'hours' ? value[0] : { value }),
    );
  if (name === 'arrange')
    return each(input.rules, ({ kind, dates, ...rule }) =>
      line(kind, { ...rule, dates: dates?.join() }),
    );
  return [line(name, input.without ?? {})];
}

function linesOfIntent(intent, setting) {
  if (intent.kind === 'arrange') return linesOf({ name: 'arrange', input: intent }, setting);
  if (intent.kind === 'act') {
    ACTIONS[intent.action.name].input.parse(intent.action.input);
    return linesOf(intent.action, setting);
  }
  if (intent.kind !== 'enquiry') return [];
  const { about, span, things } = intent;
  const days = span ? [span.start, span.end - 1].map((minute) => brief(dateOfMinute(minute))) : [];
  const clock = span ? [clockTimeOf(span.start)] : [];
  return [{ words: ['ask', about, ...things.map(nameOf), ...days, ...clock], isHarmless: true }];
}

/** A label may leave values out, but never a repetition, a deletion or a word about time in a title. */
function fits(label, { words, title = '' }) {
  const [, values, titleWords] = /^([^"]*)(?:"(.*)")?/.exec(label);
  const wanted = values.trim().split(' ');
  const isWeighty = (word) => /^(DAILY|WEEKLY|MONTHLY|YEARLY|delete|cancel|only)/.test(word);
  const holds = (word) =>
    word
      .split('/')
      .some((one) =>
        words.some((said) => said === one || (one.endsWith('T') && said.startsWith(one))),
      );
  return (
    wanted.every(holds) &&
    words.filter(isWeighty).every((word) => wanted.some((one) => one.split('/').includes(word))) &&
    folded(title).includes(folded(titleWords ?? '')) &&
    !hasTimeWord(folded(title).replace(folded(titleWords ?? ''), ''))
  );
}

/** `right`, `declined` if nothing changed where something was asked, or `wrong`. */
function grade({ message, label }, setting) {
  const understanding = understand(message, setting);
  const lines = (understanding.intents ?? []).flatMap((intent) => linesOfIntent(intent, setting));
  const changesNothing = lines.every(
    ({ isHarmless, words }) => isHarmless || words[0] === 'explain',
  );
  const parts = label.split('; ');
  const isRight =
    label === 'nothing'
      ? changesNothing
      : parts.length === lines.length && parts.every((part, index) => fits(part, lines[index]));
  const got =
    lines.map(({ words, title }) => `${words.join(' ')}${title ? ` "${title}"` : ''}`).join('; ') ||
    understanding.doubt;
  const isDeclined = lines.length === 0 || (changesNothing && !label.startsWith('ask'));
  return { message, label, got, verdict: isRight ? 'right' : isDeclined ? 'declined' : 'wrong' };
}

/** Each line is `message => label`. The file's name begins with that of its student. */
function readMessages(name) {
  return readFileSync(join(FOLDER, `${name}.txt`), 'utf8')
    .split('\n')
    .filter((line) => line.includes(' => '))
    .map((line) => line.split(' => '))
    .map(([message, label]) => ({ message: message.replaceAll('\\n', '\n'), label }));
}

module.exports = { grade, readMessages };
