import { z } from 'zod';
import type { Settings } from '#platform/settings';
import { defineTool, type Tool } from '../tool';
import { configuredSearch, type Recency } from './search-providers';

const DEFAULT_RESULTS = 10;
const MAX_RESULTS = 50;
const MAX_QUERY_LENGTH = 500;
const MAX_DOMAINS = 20;
const MAX_TEXT_LENGTH = 400;

const RECENCIES: [days: number, Recency][] = [
  [1, 'day'],
  [7, 'week'],
  [31, 'month'],
  [365, 'year'],
];

const recencyOf = (days: number): Recency | undefined =>
  days > 0 ? RECENCIES.find(([most]) => days <= most)?.[1] : undefined;
const shortened = (text: string): string => text.slice(0, MAX_TEXT_LENGTH).toWellFormed();

export function webSearch(settings: Settings): Tool {
  const search = configuredSearch(settings);
  return defineTool({
    name: 'web_search',
    description: 'Search the web for outside facts.',
    effect: 'web',
    isOnRequest: true,
    isOffered: () => search !== undefined,
    input: z.strictObject({
      query: z.string().trim().min(1).max(MAX_QUERY_LENGTH),
      top_k: z.int().optional(),
      domain_allow: z.array(z.string().toLowerCase()).max(MAX_DOMAINS).optional(),
      recency_days: z.int().optional(),
    }),
    run: async ({ query, top_k = 0, domain_allow: domains = [], recency_days = 0 }, { signal }) => {
      const count = Math.min(top_k > 0 ? top_k : DEFAULT_RESULTS, MAX_RESULTS);
      const hits =
        (await search?.({ query, count, domains, recency: recencyOf(recency_days) }, signal)) ?? [];
      const items = hits
        .filter(({ url }) => URL.canParse(url))
        .map(({ title, url, snippet, publishedAt }) => ({
          title: shortened(title),
          url,
          snippet: shortened(snippet),
          domain: new URL(url).hostname,
          published_at: publishedAt?.slice(0, 'YYYY-MM-DD'.length),
        }))
        // Providers take the domains as a hint at best.
        .filter(
          ({ domain }) =>
            domains.length === 0 || domains.some((allowed) => `.${domain}`.endsWith(`.${allowed}`)),
        )
        .slice(0, count);
      return { result: { tool: 'web_search', query, count: items.length, items } };
    },
  });
}
