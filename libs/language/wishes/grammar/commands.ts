import { type Match, type Outcome, production, type Production } from './production';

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
];

function why(match: Match): Outcome {
  const when = match.optionalTimes();
  return when && { kind: 'why', ...when };
}

const AROUND_A_QUESTION = 'VERB be have for this lesson can what show';

/** These change nothing, so they may be read loosely. */
export const ENQUIRIES: Production[] = [
  production(['time? why not? time?'], why, `${AROUND_A_QUESTION} move moveTo to`),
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
