import { WORKDAYS } from '../dates/meanings';
import type { Clause } from './clause';
import {
  allow,
  avoid,
  avoidBoth,
  edge,
  gap,
  limit,
  maybeTimed,
  move,
  moveTo,
  only,
  onlyThen,
  type Production,
  reserveForScope,
  timed,
  untimed,
} from './meanings';
import type { Said } from './said';
import { isOneDay, unitsOf } from './time';
import { type Kind, kindsIn, type Token } from './words/token';

type Condition = (clause: Clause) => boolean | undefined;

const REASONS = '(something|someone|activity|relax|exam)+';
const PURPOSE = `((for|because|reserve) ${REASONS})?`;

/** A regular expression over categories, for a text in which each is followed by a space. */
function patternOf(categories: string): RegExp {
  kindsIn(categories);
  return new RegExp(categories.replace(/\w+| /g, (kind) => kind.trim() && `(?:\\b${kind} )`));
}

/** A clause means what `read` says if its operators are these, and all the conditions hold. */
export function production(
  operators: string,
  read: Production,
  ...conditions: Condition[]
): Production {
  const pattern = patternOf(`^(${operators})$`);
  return (clause) =>
    pattern.test(clause.operators) && conditions.every((holds) => holds(clause)) && read(clause);
}

function shaped(categories: string): Condition {
  const pattern = patternOf(categories);
  return ({ shape }) => pattern.test(shape);
}

const has =
  (...kinds: Kind[]): Condition =>
  (clause) =>
    clause.has(...kinds);
const not =
  (condition: Condition): Condition =>
  (clause) =>
    !condition(clause);
const lacks = (...kinds: Kind[]): Condition => not(has(...kinds));
const either =
  (...conditions: Condition[]): Condition =>
  (clause) =>
    conditions.some((holds) => holds(clause));

/** It asks for something, where the same words could state a fact. */
const isWanted = has('want', 'please', 'mayI', 'soft');
const isAboutStudy = has('study', 'put', 'putAt', 'tasks');
const isUnscoped = lacks('name', 'rest');
const isNoStudy = lacks('name', 'rest', 'study', 'put', 'putAt', 'plan', 'keep', 'can');
/** "Saturday should be clear" asks; "Saturday is clear" and "I have nothing on Saturday" only tell. */
const isAsked = either(
  isWanted,
  not(shaped('have name? (not|none)|be')),
  shaped('keep|be .*study'),
);
/** 周六不出去 is about going out, and "maths should not go on Saturday" about study. */
const isNotStayingIn = either(
  lacks('go', 'keep'),
  has('none', 'name', 'for', 'because'),
  isAboutStudy,
);
/** 周六空出来学习 wants the time for study. */
const isNotForStudy: Condition = (clause) =>
  !/(clear|free) (time )?to (study|name)|(^|time )(clear|free|reserve) (to )?(study|name) $/.test(
    clause.shape,
  ) || clause.says(/ (of|from)$/);
const isFreed: Condition = (clause) => clause.says(/^(free|available)$/) && !clause.has('me');
/** "I sleep at 2" names no hours. */
const isAtMoment: Condition = ({ moment }) => moment !== undefined;
const isDue: Condition = (clause) => clause.sides === 'by';

/** "Saturday mornings only" may confine all study or only Saturday's, and "it is only Monday" none. */
const isConfining = either(
  (clause) => clause.isScoped,
  has('study', 'put', 'putAt', 'plan', 'tasks', 'want', 'please', 'prefer', 'can', 'ok', 'free'),
  (clause) => !clause.says(/只有/) && !clause.times(true)?.every(isOneDay),
);

/** Without "only", a place is a wish just where it is said of a whole goal, or of everything. */
const isPlaced: Condition = (clause) => {
  const times = clause.times(true) ?? [];
  const isHours = unitsOf(times).join() === 'hours';
  const isBroad =
    isHours ||
    times.every(({ days, weekdays = [] }) => !days && weekdays.length >= WORKDAYS.length);
  const isOfAll = clause.isScoped || clause.has('all', 'putAt', 'soft');
  if (clause.has('also') && !clause.isScoped) return false;
  if (clause.has('me', 'be', 'have') && !isWanted(clause)) return false;
  // "Keep maths on Friday" may mean that it is to stay where it is.
  if (clause.has('keep'))
    return (isOfAll || clause.has('to')) && times.every((time) => !time.days && !isOneDay(time));
  if (!clause.has('study', 'put', 'putAt', 'plan', 'go', 'be'))
    return clause.has('soft') || (isOfAll && (clause.has('want') || isHours));
  // 周六复习概率论 and "study maths tomorrow" may ask for one more session, not for all of them.
  const hasSessions = clause.scope?.goalIds?.some(
    (id) => clause.setting.schedule.goals[id]?.kind !== 'assignment',
  );
  const isOnOneDate =
    hasSessions &&
    !clause.has('put', 'putAt') &&
    times.every((time) => time.days && isOneDay(time));
  if ((isOnOneDate || clause.shape.startsWith('time')) && !clause.has('all', 'soft') && !isBroad)
    return false;
  return isOfAll || (isBroad && clause.has('want', 'put'));
};

/** These change nothing, or only what is shown first. */
const COMMANDS = [
  production('(what|show|this)* why (not|none|move|moveTo|lesson|what|this)*', maybeTimed('why')),
  production('(what|show)* rule (what|show)*', untimed('rules'), has('what', 'show', 'question')),
  production('ok+', untimed('nothing'), isNoStudy, lacks('be')),
  production('hello? help|hello', untimed('help')),
  production('thanks', untimed('thanks')),
  production('ok* save', untimed('save'), isUnscoped),
  production('(bad|correction)? undo+', untimed('undo'), isUnscoped),
  production('not (save|undo)', untimed('hold')),
  production(
    'start? (for? exam)?',
    untimed('plan'),
    has('plan', 'put'),
    lacks('rest', 'be', 'can'),
  ),
  production('move* catchUp+ move?', () => ({ kind: 'plan' })),
  production('move? missed', untimed('plan'), has('plan', 'move')),
];

const FOR_ONE_GOAL = '^keep? time .*(only|reserve) .*name $|^only name|^reserve time name';

/** The ways to say that a time is not for study. */
const CLEARING = [
  production('only ok?|reserve', reserveForScope, shaped(FOR_ONE_GOAL)),
  production('not (move|moveTo)', timed('keepOut'), shaped('(moveTo|move name? to) time $')),
  production(`(not|none) show? ${PURPOSE}`, avoid, isAsked, isNotStayingIn),
  production(
    `(clear+ (reserve|for|because)*|relax clear) (${REASONS})?`,
    avoid,
    isAsked,
    isNotForStudy,
    // "Remove the party on Saturday" clears no time.
    not(shaped(`^clear time? ${REASONS}`)),
  ),
  production(
    `relax (off|relax)* ${PURPOSE}`,
    avoid,
    not(shaped('(have|be) relax time')),
    not(isAtMoment),
  ),
  production(`this? off+ relax? ${PURPOSE}`, avoid, either(isWanted, shaped('^time|keep'))),
  production(`free ${PURPOSE}`, avoid, isWanted, isNotForStudy),
  production(`free ${PURPOSE}`, avoid, isFreed, isNotForStudy, shaped('^free time|keep')),
  production('(free|clear) and', avoidBoth, shaped('^keep time (free|clear) and time $')),
  production('bad', avoid, shaped('time .*bad'), lacks('go')),
  production('cancel', avoid, has('tasks'), lacks('be')),
  production('dislike', avoid, isAboutStudy),
  production(
    `(reserve|for)+ (${REASONS})?`,
    avoid,
    isUnscoped,
    shaped('time be? (reserve|for)'),
    isNotForStudy,
  ),
  production('not|none', untimed('avoid'), lacks('keep', 'go', 'be')),
  production('clear+|move? off|move', untimed('avoid'), lacks('be'), isNotForStudy),
  production('free', untimed('avoid'), either(has('keep'), isWanted), has('keep', 'all')),
];

const MOVED =
  'time .*(moveTo|put|putAt|go) name? time|(move|put) .*to name? time|^(put|move) name? time time $';

/** The ways to say where study belongs, and by when. */
const PLACING = [
  production('only (ok|free)?', onlyThen, shaped('^name? time .*only .*time')),
  production('(move|moveTo|alter)? off?', move, shaped(MOVED)),
  production('move (off|not)?', avoid, lacks('to', 'be'), either(isUnscoped, has('off', 'not'))),
  production('only moveTo? (free|ok)?|prefer', only, isConfining),
  production('move|moveTo|alter', moveTo, shaped('(moveTo|to|alter) name? time'), lacks('be')),
  production('moveTo? finish+', edge('finish')),
  production(
    'done',
    edge('finish'),
    (clause) => clause.sides !== '',
    either(isWanted, lacks('me')),
    either(isWanted, has('keep', 'all', 'have')),
  ),
  production('', edge('finish'), isDue, has('name', 'rest', 'all')),
  production('only? start', edge('start')),
  production('not start', avoid, (clause) => /before|until/.test(clause.sides)),
  production('done?', only, isPlaced, either(lacks('done'), shaped('be done'))),
];

const PACING = [
  production('spread? (atMost|only)+ finish? count finish?|count (atMost|only)', limit()),
  production('atMost? (not|none) over count', limit()),
  production('count', limit(), has('daily')),
  production('(under|not) count|not several', limit(1)),
  production('(atLeast|atMost|only|spread)* gap (atLeast|atMost)?|not inARow', gap),
  production('ok? anyOrder ok?', untimed('anyOrder')),
  production('move? (not|none) (move|moveTo|alter)? otherWeek move?', untimed('sameWeek')),
  production('(only|move|alter)*', untimed('sameWeek'), has('sameWeek')),
];

/** "I work until 9" is as likely to take the whole day as its first hours. */
const isSureOfHour: Condition = ({ sides, tokens }) =>
  sides !== 'until' || !tokens.some(({ atom }) => atom?.moment?.isUnsure);

/** What is to stay as it is, what is fine, and the reasons that people give. */
const LEAVING = [
  production('(not|none) (move|alter)+|still', maybeTimed('keep')),
  production('not clear', timed('keep')),
  production('', timed('keep'), shaped('^name? time keep $')),
  production('', maybeTimed('keep'), has('tasks'), shaped('^(keep (name|time)|name keep) $')),
  production(`not free|busy+ (activity|${PURPOSE})`, maybeTimed('busy'), isNoStudy, isSureOfHour),
  production('(ok|free)?', allow, has('ok', 'free', 'can'), has('time', 'anytime')),
  production('(lift|clear|cancel) not? rule not?|not? rule (lift|clear|cancel)', timed('allow')),
  production(
    'activity+',
    timed('busy'),
    isNoStudy,
    isSureOfHour,
    either(has('want', 'have', 'go'), shaped('^be')),
  ),
  production('someone', timed('busy'), isNoStudy, shaped('^time .*go someone')),
  production('activity+|something|lesson', timed('unread'), isNoStudy),
  production('because? feeling+', maybeTimed('felt'), isUnscoped),
  production('start? exam start?', maybeTimed('felt')),
  production(
    'because? (activity|relax|busy)+|because something|spread',
    untimed('felt'),
    isUnscoped,
  ),
  production('something', untimed('felt'), isUnscoped, has('me', 'want'), has('have', 'go')),
  production(
    'ditto?',
    timed('ditto'),
    has('ditto', 'also'),
    shaped('^(name|ditto)? time be? ditto? $'),
  ),
];

const COURTESY = production('', untimed('nothing'), ({ tokens }) =>
  tokens.every(({ kind }) => ['please', 'mayI', 'standing', 'question'].includes(kind)),
);

const PRODUCTIONS = [...COMMANDS, ...CLEARING, ...PLACING, ...PACING, ...LEAVING, COURTESY];

/** "Don't put everything on Saturday" does not forbid Saturdays, and 周末不想学习是正常的 only comments. */
function isMisleading({ tokens, shape }: Clause): boolean {
  const denial = tokens.findIndex(({ kind }) => kind === 'not');
  const isAll = ({ kind, text }: Token): boolean =>
    kind === 'all' && !/these|them|those|这些|它们/.test(text);
  return (denial >= 0 && tokens.slice(denial).some(isAll)) || /\w \w+ be $/.test(shape);
}

/** The first production that fits a clause gives its meaning. */
export function read(clause: Clause): Said | undefined {
  for (const reading of isMisleading(clause) ? [] : PRODUCTIONS) {
    const said = reading(clause);
    if (said) return said;
  }
  return undefined;
}
