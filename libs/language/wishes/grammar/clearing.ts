import { daysOf } from '../times/time';
import { othersThan } from './scope';
import { type Match, type Outcome, production, type Production } from './production';

export function avoid(match: Match): Outcome {
  const times = match.times('touching');
  // 周末休息一天 does not say which day.
  const isOneOfSeveral =
    match.clause.tokens.some(({ text }) => /(?<!每)一天$/.test(text)) &&
    times?.some((time) => ((daysOf(time) ?? time.weekdays)?.length ?? 0) > 1);
  return times && !isOneOfSeveral && { kind: 'avoid', times };
}

/** "Saturday should be clear" asks; "Saturday is clear" only tells. */
function avoidUnlessTold(match: Match): Outcome {
  const isTold = match.has('be') && !match.isWanted && !match.has('study', 'keep');
  // 周六不出去 is about going out, and "maths should not go on Saturday" about study.
  const isStayingIn =
    match.has('go') &&
    match.has('not') &&
    !match.isScoped &&
    !match.has('study', 'put', 'tasks', 'because', 'for');
  return !isTold && !isStayingIn && avoid(match);
}

/** "Keep Sundays free as well as evenings". */
function avoidBoth(match: Match): Outcome {
  const [first, second] = [match.phrase(0, 'touching'), match.phrase(1, 'touching')];
  return first && second && { kind: 'avoid', times: [...first, ...second] };
}

/** "Free my Sundays", but not "I have time on Sundays". */
function freeUp(match: Match): Outcome {
  return (
    !match.has('me') && match.clause.tokens.some(({ text }) => text === 'free') && avoid(match)
  );
}

/** "I hate studying at night" is a preference; "I hate Mondays" is a remark. */
function dislike(match: Match): Outcome {
  return match.has('study', 'put', 'putAt', 'tasks') && avoid(match);
}

/** 周末只排概率论 keeps the other classes out; it does not confine this one. */
function reserveForScope(match: Match): Outcome {
  const times =
    match.isScoped && (match.has('reserve') || !match.has('please')) && match.times('touching');
  return times && { kind: 'avoid', times, scope: othersThan([match.clause.scope], match.setting) };
}

/** A loosely built denial is a wish if it asks, and is about study. */
function forbid(match: Match): Outcome {
  return match.isWanted && match.has('study', 'put', 'putAt', 'tasks', 'none') && avoid(match);
}

/** Words that wrap a wish without changing it: "I would like there to be no studying on Sundays". */
const PADDING = 'VERB keep be have can go for this';

/** The ways to say that a time is not for study. */
export const CLEARING: Production[] = [
  production(
    [
      'time only can? VERB* scope',
      'only scope be? (can|ok)? (VERB|go)* time VERB*',
      'time be? (reserve|only) scope',
      '(reserve|keep) time only? scope',
    ],
    reserveForScope,
  ),
  production(
    [
      'time (can|be)? VERB? (not|none) go? (have|show)? VERB* time? VERB*',
      'VERB* (not|none) (have|be|go|can|show)? VERB* time (VERB|have)* PURPOSE',
      '(keep|have)? time can? VERB? (be|keep)? clear+ VERB? PURPOSE',
      '(keep time|time keep) (free|off|relax|clear) time? PURPOSE',
      'keep? (clear|relax) VERB? time off? PURPOSE',
    ],
    avoidUnlessTold,
  ),
  production(
    [
      'time VERB? be? bad (for? study)?',
      '(move|keep) (not|off) time',
      'time be? (off|relax)+ PURPOSE',
    ],
    avoid,
  ),
  production(
    ['time be? free PURPOSE', 'have time (free|off|clear)', 'be free time'],
    (match) => match.isWanted && avoid(match),
  ),
  production(['keep time (free|clear) and time'], avoidBoth),
  production(['time cancel'], (match) => match.has('tasks') && avoid(match)),
  production(['free time'], freeUp),
  production(['free'], (match) => match.isWanted && match.has('all') && { kind: 'avoid' }),
  production(['time? (be|have)? dislike (VERB|have)* time? VERB*'], dislike),
  production(
    [
      'time be? clear? (reserve|for)+ (something|activity|relax|go|have)+',
      '(reserve|keep) time for (something|activity|relax)+',
      'time reserve',
    ],
    (match) => !match.isScoped && avoid(match),
  ),
  production(
    ['move VERB? time off?', 'time move'],
    (match) => (!match.isScoped || match.has('off')) && avoid(match),
  ),
  production(['time (not|none)', '(not|none) time'], forbid, PADDING),
  production(['time none'], (match) => !match.has('me') && avoid(match), 'keep'),
  production(['time clear', 'clear time'], avoidUnlessTold, PADDING),
  production(
    ['time (free|off)', 'off time'],
    (match) =>
      (match.has('keep') ? !match.has('me') || match.isWanted : match.isWanted) && avoid(match),
    PADDING,
  ),
  production(
    [
      '(not|none) have? VERB*',
      'VERB? clear+',
      'keep (clear|free|off)',
      '(move|keep) VERB? off',
      'move',
    ],
    () => ({
      kind: 'avoid',
    }),
  ),
];
