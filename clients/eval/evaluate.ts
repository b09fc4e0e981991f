import type { Endpoint } from '#contracts/conversation/model-setup';
import { ModelError } from '#llm/model';
import { Provider } from '#llm/provider';
import { type Environment, Settings, StartError } from '#platform/settings';
import { storedModel } from '../../services/standalone/stored-model';
import { printProgress } from '../cli/terminal';
import type { Case } from './cases';
import { lineOn, type Report, reportOn } from './report';
import { runSuite } from './run-suite';
import type { Trial } from './trial';

/** Trials with no reply at all. By then it is the endpoint that is being measured, not the model. */
const MAX_ERRORS_IN_A_ROW = 10;

export interface EvalOptions {
  trials: number;
  jobs: number;
  timeout: number;
  maxToolCalls: number;
  without: string[];
}

/** A wrong key is said at once, and not scored as a bad model. */
async function workingEndpoint(environment: Environment): Promise<Endpoint> {
  const provider = new Provider(new Settings(environment));
  const endpoint = provider.configured ?? (await storedModel(environment));
  if (!endpoint) {
    throw new StartError('There is no model to measure. Set OPENAI_BASE_URL and OPENAI_MODEL.');
  }
  const greeting = { messages: [{ role: 'user' as const, text: 'Say "ready".' }] };
  try {
    await provider.at(endpoint).reply(greeting, { signal: new AbortController().signal });
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    if (error.failure !== 'incomplete') throw new StartError(error.message);
  }
  return endpoint;
}

/** Ctrl-C ends the run, and the report then covers the trials that were finished. */
export async function evaluate(
  environment: Environment,
  cases: Case[],
  { trials: k, jobs, timeout, maxToolCalls, without }: EvalOptions,
): Promise<Report> {
  const endpoint = await workingEndpoint(environment);
  const planned = cases.length * k;
  const trials: Trial[] = [];
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());

  let errorsInARow = 0;
  const onTrial = (trial: Trial): void => {
    trials.push(trial);
    printProgress(
      `${String(trials.length).padStart(String(planned).length)}/${planned}  ${lineOn(trial)}`,
    );
    errorsInARow = trial.verdict === 'error' && trial.model_calls === 0 ? errorsInARow + 1 : 0;
    if (errorsInARow < MAX_ERRORS_IN_A_ROW) return;
    printProgress(`Stopping after ${errorsInARow} errors in a row. Try "termwise doctor".`);
    stop.abort();
  };

  printProgress(
    `Measuring ${endpoint.model} in ${planned} trials. Ctrl-C reports those that are done.`,
  );
  await runSuite({
    environment,
    endpoint,
    cases,
    trials: k,
    jobs,
    withheld: without,
    patience: { seconds: timeout, toolCalls: maxToolCalls, signal: stop.signal },
    onTrial,
  });
  if (trials.length === 0) throw new StartError('Stopped before any trial had ended.');
  const complete = trials.length === planned;
  return reportOn(trials, { model: endpoint.model, withheld: without, k, complete });
}
