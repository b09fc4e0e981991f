import type { Endpoint } from '#contracts/conversation/model-setup';
import { type Culprit, ModelError } from './model';

const MAX_QUOTED_LENGTH = 300;
const MAX_CAUSE_DEPTH = 5;

/** Each provider words it differently: OpenAI, DeepSeek and vLLM, DashScope, llama.cpp, Ark. */
const OVERFLOW =
  /context_length_exceeded|maximum context length|range of input length|exceed_context_size|exceeds the available context|exceed max message tokens/i;
const UNKNOWN_MODEL =
  /model_?not_?found|invalidendpointormodel|(invalid|unknown) model|model\b.*\bnot (found|exist)/i;
const NO_TOOLS = /--jinja|enable-auto-tool-choice|not support tools|support tool use/i;
const CLOSED_MODEL = /ModelNotOpen|has not activated the model/i;
const BAD_KEY = /api key not valid|pass a valid api key/i;
const NO_CREDIT = /insufficient[_ ](quota|balance)|arrearage|overdue/i;

const SETTING_OF = { key: 'OPENAI_API_KEY', model: 'OPENAI_MODEL', address: 'OPENAI_BASE_URL' };
type Part = keyof typeof SETTING_OF;

const adviceOn = (part: Part, { isStored }: Endpoint): string =>
  isStored ? `Check the ${part} under Settings, Model.` : `Check ${SETTING_OF[part]}.`;

/** DashScope gives OpenAI's code for an empty account to a limit on tokens a minute. */
const isPassingQuota = (text: string, { baseUrl }: Endpoint): boolean =>
  /insufficient_quota/.test(text) &&
  /aliyun|alibabacloud|allocated quota/i.test(`${baseUrl} ${text}`) &&
  !/free /i.test(text);

/** The members of the SDK's errors that we read. */
interface ProviderError extends Error {
  status?: number;
  headers?: Headers;
  code?: unknown;
  type?: unknown;
  /** The body's `error`, if the server sent one. */
  error?: unknown;
}

/** Without any credentials that the URL holds. */
export function shownUrlOf({ baseUrl }: Endpoint): string {
  const { origin, pathname } = new URL(baseUrl);
  return origin + pathname;
}

export function wrongUrl(endpoint: Endpoint): ModelError {
  return new ModelError(
    'misconfigured',
    `There is no Chat Completions API at the URL ${shownUrlOf(endpoint)}. ${adviceOn('address', endpoint)} It usually ends in /v1.`,
  );
}

export function notStreamed(endpoint: Endpoint): ModelError {
  return new ModelError(
    'misconfigured',
    `The URL ${shownUrlOf(endpoint)} answered in one piece. ${adviceOn('address', endpoint)} The server, and any proxy before it, must be able to stream.`,
    { culprit: 'stream' },
  );
}

function retryAfterMs(headers: Headers | undefined): number {
  const value = headers?.get('retry-after') ?? '0';
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return ms > 0 ? Math.ceil(ms) : 0;
}

/** Such as ECONNREFUSED, which fetch and the SDK each wrap. */
function systemCodeOf(error: unknown, depth = 0): string | undefined {
  if (typeof error !== 'object' || error === null || depth > MAX_CAUSE_DEPTH) return undefined;
  const { code, cause } = error as { code?: unknown; cause?: unknown };
  return typeof code === 'string' ? code : systemCodeOf(cause, depth + 1);
}

function quoted({ message }: Error, { apiKey }: Endpoint): string {
  const safe = apiKey ? message.replaceAll(apiKey, '…') : message;
  return safe.slice(0, MAX_QUOTED_LENGTH).toWellFormed();
}

function setupFault(
  error: ProviderError,
  text: string,
  endpoint: Endpoint,
): ModelError | undefined {
  const fault = (message: string, culprit?: Culprit): ModelError =>
    new ModelError('misconfigured', message, { culprit, cause: error });
  const reason = quoted(error, endpoint);
  const check = (part: Part): string => adviceOn(part, endpoint);

  if (error.status === 401 || BAD_KEY.test(text)) {
    return fault(`The model's provider refused the API key. ${check('key')}`, 'key');
  }
  if (NO_TOOLS.test(text)) return fault(`This model or its server cannot call tools: ${reason}`);
  if (CLOSED_MODEL.test(text)) {
    return fault(`The account has not been given "${endpoint.model}": ${reason}`, 'model');
  }
  if (UNKNOWN_MODEL.test(text)) {
    return fault(`The provider has no model named "${endpoint.model}". ${check('model')}`, 'model');
  }
  if (error.status === 402 || (NO_CREDIT.test(text) && !isPassingQuota(text, endpoint))) {
    return fault("The account at the model's provider is out of credit.", 'credit');
  }
  if (error.status === 403) {
    return fault(`The API key has no access. ${check('key')} (${reason})`, 'key');
  }
  if (error.status !== 404 && error.status !== 405) return undefined;
  return error.error === undefined
    ? wrongUrl(endpoint)
    : fault(`The provider answered: ${reason}. ${check('address')} It usually ends in /v1.`);
}

/** The text of a refusal that a change to the request's fields might cure. */
export function complaintIn({ failure, cause }: ModelError): string | undefined {
  return failure === 'misconfigured' && cause instanceof Error ? cause.message : undefined;
}

/** Says what went wrong, whose it is to mend, and whether trying again can help. */
export function asModelError(cause: unknown, endpoint: Endpoint, hasAnswered: boolean): ModelError {
  if (cause instanceof ModelError) return cause;
  const error = cause as ProviderError;
  const { status, message } = error;

  if (status === undefined && error.error === undefined) {
    const reason = systemCodeOf(error) ?? 'no connection';
    const unreached = `The model could not be reached at the URL ${shownUrlOf(endpoint)} (${reason}). ${adviceOn('address', endpoint)} Is the server running?`;
    return hasAnswered
      ? new ModelError('incomplete', "The model's reply broke off.", { cause, retryAfterMs: 0 })
      : new ModelError('unreachable', unreached, { cause, retryAfterMs: 0 });
  }
  const text = `${String(error.code)} ${String(error.type)} ${message}`;
  if (OVERFLOW.test(text)) {
    return new ModelError('context-overflow', 'The conversation is too long for this model.');
  }
  const fault = setupFault(error, text, endpoint);
  if (fault) return fault;

  const words = quoted(error, endpoint);
  if (status !== undefined && status < 500 && ![408, 409, 429].includes(status)) {
    return new ModelError('misconfigured', `The provider refused the request: ${words}`, { cause });
  }
  const trouble = status === 429 ? 'is limiting requests' : 'failed';
  return new ModelError('unreachable', `The model's provider ${trouble}: ${words}`, {
    retryAfterMs: retryAfterMs(error.headers),
    isThrottled: status === 429,
  });
}
