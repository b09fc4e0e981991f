import type { Endpoint } from '#contracts/conversation/model-setup';
import { groupBy, range } from '#collections';
import { type Environment, Settings } from '#platform/settings';
import { contextSettings } from '../../services/agent-executor/context/limits';
import { withThrowaway } from '../../services/standalone/throwaway';
import type { Case } from './cases';
import { NOW } from './fixture';
import { CHATTER } from './scenario';
import type { Patience } from './simulated-student';
import { runTrial, type Trial } from './trial';

/** Small enough that a conversation is summarised after a few messages. */
const LONG_CASE_BUDGET_TOKENS = 8000;
/** The settings that shape how the model is used. No other reaches the throwaway server. */
const MODEL_SETTING = /^(OPENAI|MODEL|CONTEXT|COMPACTION)_/;
/** A result must not depend on the web. */
const WEB_TOOLS = ['web_fetch', 'web_search'];

export interface SuiteRun {
  environment: Environment;
  endpoint: Endpoint;
  cases: Case[];
  trials: number;
  jobs: number;
  withheld: string[];
  /** Its signal ends the run early, and drops the trials under way. */
  patience: Patience;
  onTrial(trial: Trial): void;
}

function serverSettings({ environment, endpoint, withheld, jobs }: SuiteRun): Environment {
  return {
    ...Object.fromEntries(Object.entries(environment).filter(([name]) => MODEL_SETTING.test(name))),
    OPENAI_BASE_URL: endpoint.baseUrl,
    OPENAI_API_KEY: endpoint.apiKey,
    OPENAI_MODEL: endpoint.model,
    OPENAI_SMALL_MODEL: String(endpoint.isSmall ?? false),
    DISABLED_TOOLS: [...withheld, ...WEB_TOOLS].join(','),
    INTERPRETER_FALLBACK: 'false',
    MODEL_TITLES: 'false',
    // An administrator's monitor would count everyone's model calls.
    FIRST_USER_IS_ADMIN: 'false',
    RATE_LIMIT_PER_MINUTE: '0',
    RUN_SLOTS: String(2 * jobs),
    LOG_LEVEL: 'silent',
  };
}

/** Every case is tried once before any is tried again. */
async function runOn(url: string, cases: Case[], run: SuiteRun): Promise<void> {
  const queue = range(1, run.trials)
    .flatMap(() => cases)
    .values();
  const work = async (): Promise<void> => {
    for (const testCase of queue) run.onTrial(await runTrial(url, testCase, run.patience));
  };
  await Promise.all(range(1, run.jobs).map(work));
}

/** The real agent, with the interpreter off, on storage of its own. */
export async function runSuite(run: SuiteRun): Promise<void> {
  const usual = new Settings(run.environment).read(contextSettings).CONTEXT_BUDGET_TOKENS;
  const budgetFor = ({ steps }: Case): number =>
    steps.includes(CHATTER) ? Math.min(usual, LONG_CASE_BUDGET_TOKENS) : usual;
  const clock = { now: () => new Date(NOW) };
  try {
    for (const [budget, cases] of groupBy(run.cases, budgetFor)) {
      const environment = { ...serverSettings(run), CONTEXT_BUDGET_TOKENS: String(budget) };
      await withThrowaway({ environment, clock }, (url) => runOn(url, cases, run));
    }
  } catch (error) {
    if (!run.patience.signal.aborted) throw error;
  }
}
