import { type Match, type Outcome, production, type Production } from './production';

function mark(match: Match): Outcome {
  const when = match.optionalTimes();
  const isSpecific = match.clause.scope.itemIds ?? when?.times?.every(({ days }) => days);
  if (!when || !isSpecific || match.has('want') || match.sides.length > 0) return undefined;
  return { kind: 'mark', progress: match.has('missed') ? 'missed' : 'done', ...when };
}

function cancelLesson(match: Match): Outcome {
  const { courses } = match.clause;
  const isLesson = match.has('lesson') || courses.length > 0;
  const times = match.times('touching');
  return (
    isLesson && !match.has('tasks', 'want') && times && { kind: 'cancelLesson', times, courses }
  );
}

export const COMMANDS: Production[] = [
  production(
    ['start? (plan|put)+ study? (for? exam)?'],
    (match) => !match.has('rest') && { kind: 'plan' },
  ),
  production(['ok* save'], (match) => !match.isScoped && { kind: 'save' }),
  production(['not (save|undo|plan)'], () => ({ kind: 'hold' })),
  production(['(bad|correction)? undo+'], (match) => !match.isScoped && { kind: 'undo' }),
  production(
    ['(catchUp|plan|put|move)* catchUp (plan|put|move)?', '(plan|move) missed'],
    () => ({ kind: 'catchUp' }),
    'time',
  ),
  production(
    ['mark'],
    (match) => match.clause.tokens.some(({ text }) => /勾|tick|check/.test(text)) && mark(match),
  ),
  production(
    ['mark* time? (be|have|mark)* (done|missed) study? time?', 'mark* time? mark* finish'],
    (match) => (!match.has('finish') || match.has('mark')) && mark(match),
  ),
  production(
    [
      'time lesson? be? cancel',
      'cancel (time lesson?|lesson time)',
      'lesson? be? cancel time',
      'lesson time be? cancel',
    ],
    cancelLesson,
  ),
];

function agenda(match: Match): Outcome {
  const isAboutWhatIs =
    match.has('have', 'free', 'busy', 'tasks', 'plan') && !match.has('please', 'mayI');
  const times =
    (match.has('what', 'show') || (match.has('question') && isAboutWhatIs)) &&
    match.times('touching');
  return times && { kind: 'agenda', times };
}

function why(match: Match): Outcome {
  const when = match.optionalTimes();
  return when && { kind: 'why', ...when };
}

const AROUND_A_QUESTION = 'VERB be have for this lesson can what show';

/** These change nothing, so they may be read loosely. */
export const ENQUIRIES: Production[] = [
  production(['time (free|busy)?', '(free|busy) time'], agenda, AROUND_A_QUESTION),
  production(['time? why not? time?'], why, `${AROUND_A_QUESTION} move moveTo to`),
  production(['where'], (match) => match.isScoped && { kind: 'where' }, AROUND_A_QUESTION),
  production(
    ['rule'],
    (match) => match.has('what', 'show', 'question') && { kind: 'rules' },
    AROUND_A_QUESTION,
  ),
  production(['ok+'], (match) => !match.isScoped && { kind: 'nothing' }),
  production(['hello? help', 'hello'], () => ({ kind: 'help' })),
  production(['thanks'], () => ({ kind: 'thanks' })),
];

const COURTESIES = ['please', 'mayI', 'standing', 'question'];

/** "Please", 帮我: words that ask for nothing by themselves. */
export const COURTESY = production(
  [''],
  (match) =>
    match.clause.tokens.every(({ kind }) => COURTESIES.includes(kind)) && { kind: 'nothing' },
);
