import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { setting, type Settings } from '#platform/settings';

const SEARCH_TIMEOUT_MS = 10_000;

export type Recency = 'day' | 'week' | 'month' | 'year';

export interface SearchQuery {
  query: string;
  count: number;
  domains: string[];
  recency: Recency | undefined;
}

export interface SearchHit {
  title: string;
  url: string;
  snippet: string;
  publishedAt: string | undefined;
}

export type SearchProvider = (query: SearchQuery, signal: AbortSignal) => Promise<SearchHit[]>;

const searchSettings = {
  SEARXNG_URL: setting.httpUrl().optional(),
  BOCHA_API_KEY: z.string().optional(),
  BOCHA_BASE_URL: setting.httpUrl().default('https://api.bochaai.com'),
};

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');

const searxngReply = z.object({
  results: z.array(z.object({ title: text, url: z.string(), content: text, publishedDate: text })),
});

const bochaPage = z.object({ name: text, url: z.string(), snippet: text, datePublished: text });
const bochaReply = z.object({
  data: z.object({ webPages: z.object({ value: z.array(bochaPage) }).nullish() }),
});
const BOCHA_FRESHNESS = { day: 'oneDay', week: 'oneWeek', month: 'oneMonth', year: 'oneYear' };

/** The operator chose this address, so it does not pass the address guard. */
async function ask<Reply>(
  url: URL,
  init: RequestInit & { signal: AbortSignal },
  schema: z.ZodType<Reply>,
): Promise<Reply> {
  try {
    const response = await fetch(url, {
      ...init,
      signal: AbortSignal.any([init.signal, AbortSignal.timeout(SEARCH_TIMEOUT_MS)]),
    });
    if (!response.ok) throw new Error(`it answered HTTP ${response.status}`);
    const reply = schema.safeParse(await response.json());
    if (!reply.success) throw new Error('its reply has an unknown shape');
    return reply.data;
  } catch (error) {
    init.signal.throwIfAborted();
    throw new Refusal(
      'upstream-failed',
      `The search provider failed: ${(error as Error).message}.`,
    );
  }
}

const under = (baseUrl: string, path: string): URL => new URL(path, baseUrl.replace(/\/?$/, '/'));

function searxng(baseUrl: string): SearchProvider {
  return async ({ query, domains, recency }, signal) => {
    const url = under(baseUrl, 'search');
    const sites = domains.map((domain) => `site:${domain}`).join(' OR ');
    url.search = new URLSearchParams({
      q: `${query} ${sites}`.trim(),
      format: 'json',
      ...(recency && { time_range: recency }),
    }).toString();
    const { results } = await ask(url, { signal }, searxngReply);
    return results.map((hit) => ({
      title: hit.title,
      url: hit.url,
      snippet: hit.content,
      publishedAt: hit.publishedDate || undefined,
    }));
  };
}

function bocha(baseUrl: string, apiKey: string): SearchProvider {
  return async ({ query, count, domains, recency }, signal) => {
    const body = {
      query,
      count,
      freshness: recency ? BOCHA_FRESHNESS[recency] : 'noLimit',
      include: domains.join('|') || undefined,
    };
    const headers = { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' };
    const { data } = await ask(
      under(baseUrl, 'v1/web-search'),
      { method: 'POST', headers, body: JSON.stringify(body), signal },
      bochaReply,
    );
    const pages = data.webPages?.value ?? [];
    return pages.map((page) => ({
      title: page.name,
      url: page.url,
      snippet: page.snippet,
      publishedAt: page.datePublished || undefined,
    }));
  };
}

export function configuredSearch(settings: Settings): SearchProvider | undefined {
  const { SEARXNG_URL, BOCHA_API_KEY, BOCHA_BASE_URL } = settings.read(searchSettings);
  if (SEARXNG_URL) return searxng(SEARXNG_URL);
  return BOCHA_API_KEY ? bocha(BOCHA_BASE_URL, BOCHA_API_KEY) : undefined;
}
