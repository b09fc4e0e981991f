import { range } from '#collections';
import { WORKDAYS } from '../../dates/meanings';
import { daysOf, intersect, narrowedTo, subtract, type Time, UNITS, unitsOf } from '../times/time';
import { type Match, type Outcome, production, type Production } from './production';

/** "Only plan next week" is hardly a wish to squeeze the whole term into it. */
const FEWEST_DAYS_FOR_EVERYTHING = 14;

const isHours = (match: Match): boolean => unitsOf(match.times('within') ?? []).join() === 'hours';

/** Hours, or most of the week: too much time to be meant for one session. */
const isBroad = (match: Match): boolean =>
  isHours(match) ||
  (match
    .times('within')
    ?.every(({ days, weekdays = [] }) => !days && weekdays.length >= WORKDAYS.length) ??
    false);

function only(match: Match): Outcome {
  const times = match.times('within');
  const isBrief = times?.some(
    (time) => (daysOf(time)?.length ?? Infinity) < FEWEST_DAYS_FOR_EVERYTHING,
  );
  const isMeant = match.isScoped || match.has('all');
  return times && (isMeant || !isBrief) && { kind: 'only', times };
}

/** 周末只排上午 says nothing about weekdays. */
function onlyThen(match: Match): Outcome {
  const [days, hours] = [match.phrase(0, 'touching'), match.phrase(1, 'within')];
  if (!days || !hours || match.clause.exceptedTime) return undefined;
  const isNarrowing = unitsOf(hours).every((unit) => !unitsOf(days).includes(unit));
  return isNarrowing && { kind: 'avoid', times: subtract(days, hours, match.setting.term) };
}

/** "Saturday mornings only" may confine all study, or only Saturday's. */
function onlyUnlessNarrowing(match: Match): Outcome {
  const isOneDay = match
    .times('within')
    ?.every((time) => time.hours && time.weekdays?.length === 1);
  const isTrailing = match.clause.shape.at(-1) === 'only';
  return !(isOneDay && isTrailing && !match.isScoped) && only(match);
}

function wholeWeeks({ days, ...rest }: Time): Time {
  const mondays = new Set(days?.map((day) => Math.floor(day / 7) * 7));
  return days ? { days: [...mondays].flatMap((monday) => range(monday, monday + 6)) } : rest;
}

/** In 第14周周六的挪到周五 the Friday is that of week 14. */
export function nearSource(target: Time[], source: Time[]): Time[] {
  const [coarsest = 'days'] = unitsOf(target);
  const frames = narrowedTo(UNITS.slice(0, UNITS.indexOf(coarsest)), source);
  return intersect(target, coarsest === 'weekdays' ? frames.map(wholeWeeks) : frames);
}

function move(match: Match): Outcome {
  const [source, said] = [match.phrase(0, 'touching'), match.phrase(1, 'within')];
  if (!source || !said || match.clause.exceptedTime || unitsOf(source).length === 0)
    return undefined;
  if (unitsOf(said).length === 0) return { kind: 'avoid', times: source };
  // Every Saturday of the term cannot be meant to go to one date.
  if (unitsOf(said).includes('days') && !unitsOf(source).includes('days')) return undefined;
  const target = nearSource(said, source);
  const times = subtract(source, target, match.setting.term);
  return times.length > 0 && { kind: 'move', times, target };
}

function moveTo(match: Match): Outcome {
  if (match.isScoped || match.has('all')) return only(match);
  const target = match.times('within');
  return target && { kind: 'move', target };
}

/** Without "only", a place is a wish just where it is said of a whole class, or of everything. */
function place(match: Match): Outcome {
  if (match.has('also') && !match.isScoped) return undefined;
  if (match.has('me', 'be') && !match.isWanted) return undefined;
  const isOfAll = match.isScoped || match.has('all', 'putAt', 'soft');
  return (isOfAll || (isBroad(match) && match.has('want', 'put'))) && only(match);
}

/** "Keep maths on Friday" may mean that it is to stay where it is. */
function keepAt(match: Match): Outcome {
  return (
    match.times('within')?.every(({ weekdays, days }) => !days && weekdays?.length !== 1) &&
    place(match)
  );
}

/** 周六复习概率论 may ask for one more session, not for all of them. */
function placeAfterTime(match: Match): Outcome {
  return (
    (match.has('all', 'soft') || match.clause.shape[0] === 'scope' || isBroad(match)) &&
    place(match)
  );
}

/** The ways to say where study belongs. */
export const PLACING: Production[] = [
  production(['time can? only can? VERB* time (can|ok|free)? VERB*'], onlyThen),
  production(
    [
      '(VERB|move)? time can? (moveTo|putAt|put|go|move to) time VERB?',
      '(move|put) VERB? time off? to time',
      'move off time to time',
    ],
    move,
  ),
  production(
    [
      'can? (VERB|be|keep|go)* only can? (VERB|be|go|keep|moveTo|free|have)* to? time (VERB|free|can|be|ok)*',
      '(VERB|keep)* to? time (VERB|be)? only (for study)?',
      '(atMost|keep) VERB? to time',
      'prefer VERB* time VERB*',
      'time be only (can|free|have)? VERB*',
    ],
    onlyUnlessNarrowing,
  ),
  production(['(moveTo|move VERB? to|alter) time VERB?'], moveTo),
  production(['can? be? (VERB|go)+ to? time VERB?', 'be done? time'], place),
  production(['keep VERB? time'], keepAt),
  production(['time VERB+'], placeAfterTime),
  production(
    ['time'],
    (match) =>
      (match.has('soft') ||
        (match.has('want') && (match.isScoped || match.has('all'))) ||
        (match.isScoped && isHours(match) && !match.has('also', 'me'))) &&
      only(match),
  ),
];
