import { intersect, unitsOf } from '../times/time';
import { timesOf } from '../times/time-phrase';
import { type Match, type Outcome, production, type Production } from './production';
import type { Reason } from './statement';

function keep(match: Match): Outcome {
  const when = match.optionalTimes();
  return when && { kind: 'keep', ...when };
}

function keepOut(match: Match): Outcome {
  const times = match.times('touching');
  return times && { kind: 'keepOut', times };
}

/** "Any day but Saturday" is about Saturday. */
function allow(match: Match): Outcome {
  const base = match.baseTimes('touching');
  const { exceptedTime } = match.clause;
  if (!base) return undefined;
  if (exceptedTime) {
    const times = intersect(base, timesOf(exceptedTime, 'touching', match.setting) ?? []);
    return times.length > 0 && { kind: 'avoid', times };
  }
  return unitsOf(base).length > 0 ? { kind: 'allow', times: base } : { kind: 'nothing' };
}

function reason(match: Match, force: Reason['force']): Outcome {
  const when = match.optionalTimes();
  return when && !match.isScoped && { kind: 'reason', force, ...when };
}

/** An exam's date asks for nothing, but the next clause may count from it. */
function exam(match: Match): Outcome {
  const when = match.optionalTimes();
  return when && { kind: 'reason', force: 'felt', ...when };
}

function ditto(match: Match): Outcome {
  const times = match.has('ditto', 'also') && match.times('touching');
  return times && { kind: 'ditto', times };
}

/** What is to stay as it is, what is fine, and the reasons that people give. */
export const LEAVING: Production[] = [
  production(['not (moveTo|move to) time'], keepOut),
  production(
    [
      'time? VERB? keep? (not|none) (move|alter)+ VERB? time?',
      'keep? time? VERB? (keep|be)? still',
      'still time',
      'time keep',
      'not time (move|alter|clear)',
      'time not clear',
      'not clear time',
    ],
    keep,
  ),
  production(['keep'], (match) => match.isScoped && match.has('tasks') && keep(match)),
  production(['keep time'], (match) => match.has('tasks') && !match.isScoped && keep(match)),

  production(
    [
      'time be? (not free|busy+)',
      'be? not free time',
      '(be|have)? busy+ (for? (activity|something))? time PURPOSE',
    ],
    (match) => reason(match, 'busy'),
  ),
  production(
    [
      'time be? (ok|free|can) (be|VERB)*',
      'be? (ok|free|can) (be|VERB|go)* time VERB*',
      'VERB time be ok',
    ],
    allow,
  ),
  production(
    [
      '(lift|clear|cancel) (not? time not? rule|rule not? time)',
      'not? time not? rule (lift|clear|cancel)',
    ],
    allow,
    'VERB',
  ),
  production(
    ['time (have|go|activity)* (activity|go someone)', 'be? (have|go|activity)* activity time'],
    (match) =>
      reason(
        match,
        match.has('want', 'have', 'go') || match.clause.shape[0] === 'be' ? 'busy' : 'unread',
      ),
  ),
  production(
    ['time (have|go)* something', 'be? (have|go)+ something time', 'time have lesson'],
    (match) => reason(match, 'unread'),
  ),
  production(
    [
      'because? time? (be|VERB)* feeling+ VERB* time?',
      'because? be? (have|go)* (activity|relax|busy)+',
    ],
    (match) => reason(match, 'felt'),
  ),
  production(
    ['because (be|have|go)* something', '(have|go)+ something'],
    (match) => match.has('because', 'me', 'want') && reason(match, 'felt'),
  ),
  production(['time (have|be|start)? exam', '(have|be)? exam (be|start)? time'], exam),
  // The planner spreads items anyway, so this only introduces a limit or a gap.
  production(['VERB? spread'], (match) => !match.isScoped && reason(match, 'felt')),
  production(['time be? ditto?', 'ditto time'], ditto),
];
