import { Provider } from '#llm/provider';
import { type Environment, Settings } from '#platform/settings';
import { contextSettings } from '../../../services/agent-executor/context/limits';
import { storedModel } from '../../../services/standalone/stored-model';
import { type NamedResult, ok, skipped } from './check-result';
import { checkEndpoint } from './model-checks';
import { checkStores } from './store-checks';

const NO_MODEL =
  'None is connected, so the built-in interpreter answers. Set OPENAI_BASE_URL and OPENAI_MODEL to use one.';
const STORED_MODEL =
  "An administrator connected it at run time, and it overrides the OPENAI_ settings. Change it on the web app's settings page.";

/** Checks what a server with these settings would use. A malformed setting throws, as at its start. */
export async function* diagnose(
  environment: Environment,
  { isThorough }: { isThorough: boolean },
): AsyncGenerator<NamedResult> {
  const settings = new Settings(environment);
  const provider = new Provider(settings);
  const budgetTokens = settings.read(contextSettings).CONTEXT_BUDGET_TOKENS;

  const stores = await checkStores(environment);
  yield* stores;

  const hasDatabase = stores.some(({ check, status }) => check === 'database' && status === 'ok');
  const stored = hasDatabase ? await storedModel(environment) : undefined;
  if (stored) yield { check: 'model', ...ok(STORED_MODEL) };

  const endpoint = stored ?? provider.configured;
  if (!endpoint) yield { check: 'model', ...skipped(NO_MODEL) };
  else yield* checkEndpoint(endpoint, (at) => provider.at(at), { budgetTokens, isThorough });
}
