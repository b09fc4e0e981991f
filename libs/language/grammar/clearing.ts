import { othersThan } from './scope';
import { type Match, type Outcome, production, type Production } from './production';

export function avoid(match: Match): Outcome {
  const times = match.times('touching');
  return times && { kind: 'avoid', times };
}

/** "Saturday should be clear" asks; "Saturday is clear" only tells. */
function avoidUnlessTold(match: Match): Outcome {
  return (!match.has('be') || match.isWanted) && avoid(match);
}

/** "Free my Sundays", but not "I have time on Sundays". */
function freeUp(match: Match): Outcome {
  return (
    !match.has('me') && match.clause.tokens.some(({ text }) => text === 'free') && avoid(match)
  );
}

/** 周末只排概率论 keeps the other classes out; it does not confine this one. */
function reserveForScope(match: Match): Outcome {
  const times =
    match.isScoped && (match.has('reserve') || !match.has('please')) && match.times('touching');
  return times && { kind: 'avoid', times, scope: othersThan([match.clause.scope], match.setting) };
}

/** The ways to say that a time is not for study. */
export const CLEARING: Production[] = [
  production(
    [
      'time only can? VERB* scope',
      'only scope (can|ok)? (VERB|go)* time VERB*',
      'time be? (reserve|only) scope',
      '(reserve|keep) time only? scope',
    ],
    reserveForScope,
  ),
  production(
    [
      'time VERB? (not|none) go? have? VERB* time? VERB*',
      'VERB* (not|none) (have|be|go|can)? VERB* time VERB* PURPOSE',
      'keep? time VERB? (be|keep)? clear+ PURPOSE',
      '(keep time|time keep) (free|off|relax) PURPOSE',
      'keep? (clear|relax) VERB? time off? PURPOSE',
    ],
    avoidUnlessTold,
  ),
  production(
    ['time VERB? be? bad', '(move|keep) (not|off) time', 'time be? (off|relax)+ PURPOSE'],
    avoid,
  ),
  production(
    ['time be? free PURPOSE', 'have time (free|off|clear)', 'be free time'],
    (match) => match.isWanted && avoid(match),
  ),
  production(['free time'], freeUp),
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
  production(['(not|none) VERB*', 'clear', 'keep (clear|free|off)', 'move off?'], () => ({
    kind: 'avoid',
  })),
];
