import type { Endpoint } from '#contracts/conversation/model-setup';
import { checkModel } from '#llm/check-model';
import { shownUrlOf } from '#llm/failures';
import type { Culprit, Model, ModelError } from '#llm/model';
import { type ListedModel, listModels } from '#llm/server-facts';
import { type Attempt, attempt } from './attempt';
import { type CheckResult, failed, type NamedResult, ok, skipped, warning } from './check-result';
import { checkWindow, type WindowFacts } from './window-check';

const MAX_NAMES_SHOWN = 8;
const CHECK_OF: Record<Culprit, string> = {
  key: 'key',
  credit: 'key',
  model: 'model name',
  stream: 'streaming',
};

function checkFailedBy({ culprit, failure }: ModelError): string {
  if (culprit) return CHECK_OF[culprit];
  return failure === 'incomplete' ? CHECK_OF.stream : 'endpoint';
}

function offerOf(listed: ListedModel[]): string {
  const names = listed.slice(0, MAX_NAMES_SHOWN).map(({ name }) => name);
  if (listed.length > MAX_NAMES_SHOWN) names.push('and more');
  return names.length > 0 ? ` The server offers ${names.join(', ')}.` : '';
}

/** llama.cpp answers to any name, with the one model that it has loaded. */
function nameOutcome({ model }: Endpoint, listed: ListedModel[]): CheckResult {
  const isUnlisted = listed.length > 0 && !listed.some(({ name }) => name === model);
  return isUnlisted
    ? warning(`"${model}" answers, but is not listed.${offerOf(listed)}`)
    : ok(model);
}

/** One reply shows all four. A refusal says nothing of the parts that it does not name. */
function connectionFindings(
  endpoint: Endpoint,
  listed: ListedModel[],
  { error, pieces }: Attempt,
): NamedResult[] {
  const streaming =
    pieces > 1
      ? ok(`A reply came in ${pieces} pieces.`)
      : warning('The reply came all at once. Turn off buffering in any proxy before the model.');
  const results = [
    { check: 'endpoint', ...ok(shownUrlOf(endpoint)) },
    { check: 'key', ...ok(endpoint.apiKey ? 'Accepted.' : 'None is needed.') },
    { check: 'model name', ...nameOutcome(endpoint, listed) },
    { check: 'streaming', ...streaming },
  ];
  if (!error) return results;

  const failing = checkFailedBy(error);
  const detail = error.message + (error.culprit === 'model' ? offerOf(listed) : '');
  return results.map((result) => {
    if (result.check === failing) return { ...result, ...failed(detail) };
    const isShown = result.check === 'endpoint';
    return isShown ? result : { ...result, ...skipped(`Mend "${failing}" first.`) };
  });
}

async function toolOutcome(model: Model, endpoint: Endpoint): Promise<CheckResult> {
  const check = await checkModel(model, endpoint, new AbortController().signal);
  return check.ok ? ok(check.message) : failed(check.message);
}

/** The waits are those of `MODEL_FIRST_TOKEN_MS` and its kin, as for a student's message. */
export async function* checkEndpoint(
  endpoint: Endpoint,
  connect: (endpoint: Endpoint) => Model,
  window: WindowFacts,
): AsyncGenerator<NamedResult> {
  const model = connect(endpoint);
  const listed = await listModels(endpoint);
  const greeting = await attempt(model, 'Count from one to ten, in words.');
  yield* connectionFindings(endpoint, listed, greeting);
  if (greeting.error) {
    for (const check of ['tool call', 'context window']) {
      yield { check, ...skipped('The model must answer first.') };
    }
    return;
  }
  yield { check: 'tool call', ...(await toolOutcome(model, endpoint)) };

  const facts = { ...window, statedTokens: await model.windowTokens?.() };
  yield { check: 'context window', ...(await checkWindow(model, facts)) };

  const { strategistModel = endpoint.model } = endpoint;
  if (strategistModel === endpoint.model) return;
  const { status, detail } = await toolOutcome(
    connect({ ...endpoint, model: strategistModel }),
    endpoint,
  );
  yield {
    check: 'strategist',
    status,
    detail: detail.replace('OPENAI_MODEL', 'OPENAI_STRATEGIST_MODEL'),
  };
}
