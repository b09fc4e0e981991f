import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Settings } from '#platform/settings';
import { readableText } from './readable-text';
import { configuredSearch } from './search-providers';
import { webSearch } from './web-search.tool';

it('does not offer a search without a provider', () => {
  const settings = new Settings({});
  expect(webSearch(settings).declaration.isOffered(settings)).toBe(false);
});

it("speaks Bocha's protocol, and reports its refusal", async () => {
  let asked;
  const server = createServer(async (request, response) => {
    asked = { url: request.url, body: await json(request) };
    if (request.headers.authorization !== 'Bearer right') return response.writeHead(401).end();
    response.end(
      JSON.stringify({
        data: { webPages: { value: [{ name: '校历', url: 'https://a.test/', snippet: null }] } },
      }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const search = (BOCHA_API_KEY) =>
    configuredSearch(
      new Settings({ BOCHA_API_KEY, BOCHA_BASE_URL: `http://127.0.0.1:${server.address().port}` }),
    )(
      { query: '校历', count: 3, domains: ['a.test', 'b.test'], recency: 'week' },
      new AbortController().signal,
    );

  try {
    expect(await search('right')).toEqual([{ title: '校历', url: 'https://a.test/', snippet: '' }]);
    expect(asked).toEqual({
      url: '/v1/web-search',
      body: { query: '校历', count: 3, freshness: 'oneWeek', include: 'a.test|b.test' },
    });
    await expect(search('wrong')).rejects.toThrow('HTTP 401');
  } finally {
    server.close();
  }
});

it('reads a GBK page that declares no charset', () => {
  const bytes = Buffer.concat([
    Buffer.from('<p>'),
    Buffer.from('bfbccad4b0b2c5c5', 'hex'),
    Buffer.from('</p>'),
  ]);
  expect(readableText({ bytes, contentType: 'text/html' }).content).toBe('考试安排');
});

it('refuses what is not text', () => {
  expect(() =>
    readableText({ bytes: Buffer.from('%PDF'), contentType: 'application/pdf' }),
  ).toThrow('application/pdf');
});
