import type { ProgressEntry } from '#contracts/actions';
import { sumOf } from '#collections';
import { plannedMinutes, spanOfItem } from '#domain/goals/items';
import { DAY_MINUTES, overlaps, type Span } from '#time/span';
import type { When } from '../dates/read-date';
import { midnightOf, minutesIn, whensIn } from '../dates/when';
import { act, type Outcome } from '../intent';
import { isWholeName, type Thing, thingsNamed } from '../names';
import { isMark, type Progress, type Request } from '../request';
import type { Setting } from '../setting';
import { idsOf } from '../wishes/scope';
import { allWork, currentWork, oneOf, thingsMeant } from './things';

type Report = Request<Progress> & { spans: Span[]; setting: Setting };

const log = (entry: ProgressEntry): Outcome => act('log_progress', { entries: [entry] });

/** A report looks back: its "Monday" is the last one, and its "this morning" today's. */
function spanReported(when: When, { minute }: Setting): Span {
  const today = midnightOf(minute);
  const isComing = when.start >= today + DAY_MINUTES && !when.phrase.date && !when.phrase.week;
  const back = isComing ? (when.phrase.weekdays ? 7 * DAY_MINUTES : DAY_MINUTES) : 0;
  return { start: when.start - back, end: when.end - back + (when.grain === 'clock' ? 1 : 0) };
}

/** The items in that time that are not done yet. */
function itemsDuring(spans: Span[], goalId: number | undefined, setting: Setting): number[] {
  return allWork(setting).flatMap(({ item, goal, state, window }) => {
    const at = item.date ? window : spanOfItem(setting.schedule, item);
    const isMeant =
      state !== 'done' &&
      (goalId ?? goal.id) === goal.id &&
      at &&
      spans.some((span) => overlaps(at, span));
    return isMeant ? item.id : [];
  });
}

function mark({ kind, length, spans, setting }: Report, thing?: Thing): Outcome {
  const progress = kind === 'missed' ? 'missed' : 'done';
  const goal = thing && setting.schedule.goals[thing.id];
  if (kind === 'done' && goal && goal.kind !== 'habit')
    return log({ task_class_id: goal.id, progress, minutes_spent: minutesIn(length) });
  const begun = spans.filter(({ start }) => start < midnightOf(setting.minute) + DAY_MINUTES);
  const task_ids = itemsDuring(begun, goal?.id, setting);
  return task_ids.length > 0 ? log({ task_ids, progress }) : { doubt: 'nothing-then' };
}

function measure({ kind, length, spans, setting }: Report, goalId: number): Outcome {
  const estimate = setting.schedule.goals[goalId]?.minutes ?? 0;
  const minutes = kind === 'half_done' ? Math.round(estimate / 2) : minutesIn(length);
  if (!minutes) return { doubt: 'how-long' };
  if (setting.schedule.goals[goalId]?.kind === 'habit') {
    const task_ids = itemsDuring(spans, goalId, setting);
    const isSession = kind === 'worked' && task_ids.length === 1;
    return isSession
      ? log({ task_ids, progress: 'done', minutes_spent: minutes })
      : { doubt: 'which-item' };
  }
  if (kind === 'worked') return log({ task_class_id: goalId, minutes_spent: minutes });
  const left = sumOf(currentWork(goalId, setting), ({ item }) =>
    plannedMinutes(setting.schedule, item),
  );
  const minutes_left =
    kind === 'left' || kind === 'half_done'
      ? minutes
      : left + (kind === 'needs_more' ? minutes : -minutes);
  return log({ task_class_id: goalId, minutes_left: Math.max(0, minutes_left) });
}

export function resolveProgress(request: Request<Progress>, setting: Setting): Outcome {
  const { kind, what } = request;
  const whens = whensIn(request.when ?? 'today', setting);
  const marks = isMark(request);
  if (whens.length === 0 || (whens.length > 1 && !marks)) return { doubt: 'which-day' };
  const report = { ...request, spans: whens.map((when) => spanReported(when, setting)), setting };
  if (!what) return marks && request.when ? mark(report) : { doubt: 'which-item' };

  const things = thingsMeant(what, marks ? ['goal', 'item', 'todo'] : ['goal'], [], setting);
  // A long topic has several sittings under one name.
  const topics = things.map(
    ({ kind: sort, id, name }) =>
      sort === 'item' && `${setting.schedule.items[id]?.classId} ${name}`,
  );
  if (topics[0] && new Set(topics).size === 1)
    return log({ task_ids: idsOf(things), progress: kind === 'missed' ? 'missed' : 'done' });
  const thing = oneOf(things, what);
  if ('doubt' in thing) return thing;
  // "Done with econ" may be said of the lecture.
  const [course] = kind === 'done' ? thingsNamed(what, ['course'], setting) : [];
  const isAssignment =
    thing.kind === 'goal' && setting.schedule.goals[thing.id]?.kind === 'assignment';
  if (course && isAssignment && !isWholeName(what, thing))
    return { doubt: 'which-one', words: [thing.name, course.name] };
  if (thing.kind === 'goal') return marks ? mark(report, thing) : measure(report, thing.id);
  if (kind === 'missed') return { doubt: 'which-item' };
  return act('set_events', { todos: [{ id: thing.id, done: true }] });
}
