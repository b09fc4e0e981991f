// The planner's one entry. It knows nothing of schedules: libs/planning states their problems.
export { type Fault, lapsedIn, misplacedIn, newFaultsOf } from './explain/faults';
export { type Answer, Explainer, type OpenPlace } from './explain/why';
export { phrasesIn } from './phrases/phrases';
export type * from './problem';
export { planFileOf, problemOfFile, readProblemFile } from './problem-file';
export { type Slack, slackOf } from './slack/slack';
export { solve, type SolveOptions } from './solve';
