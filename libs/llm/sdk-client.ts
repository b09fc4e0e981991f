import type OpenAI from 'openai';
import type { APIError } from 'openai';
import type { Endpoint } from '#contracts/conversation/model-setup';

/** Gemini sends its error in an array, and vLLM and DashScope without the `error` around it. */
function asErrorBody(body: unknown): object | undefined {
  const one: unknown = Array.isArray(body) ? body[0] : body;
  if (typeof one !== 'object' || one === null) return undefined;
  return 'error' in one ? one : { error: one };
}

export async function sdkClientFor(
  { baseUrl, apiKey }: Endpoint,
  timeoutMs: number,
): Promise<OpenAI> {
  const [sdk, undici] = await Promise.all([import('openai'), import('undici')]);
  // Node's fetch gives up after 300 s of silence, which a local model can need for a long prompt.
  const dispatcher = undici
    .getGlobalDispatcher()
    .compose(
      (dispatch) => (options, handler) =>
        dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
    );

  class Client extends sdk.OpenAI {
    protected override makeStatusError(
      status: number,
      body: object,
      message: string | undefined,
      headers: Headers,
    ): APIError {
      return super.makeStatusError(status, asErrorBody(body) ?? body, message, headers);
    }
  }
  return new Client({
    baseURL: baseUrl.replace(/\/(chat\/completions|responses)\/?$/, ''),
    // Local servers need no key, but the SDK insists on one.
    apiKey: apiKey || 'none',
    // Its retries cannot be seen or cancelled, and wait for as long as the provider likes.
    maxRetries: 0,
    timeout: timeoutMs,
    logLevel: 'off',
    fetch: undici.fetch as unknown as typeof fetch,
    fetchOptions: { dispatcher } as object,
  });
}
