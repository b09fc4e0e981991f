import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { AddressGuard } from './address-guard';
import { Outbound } from './outbound';

const resolverTo =
  (...addresses) =>
  async () =>
    addresses.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));

// These only ask the guard; nothing is connected to.
describe('the guard', () => {
  it.each([
    '127.0.0.1',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '169.254.0.1',
    '100.64.0.1',
    '0.0.0.0',
    '::1',
    'fd00::1',
    '::ffff:10.0.0.1',
  ])('refuses a name with %s among its addresses', (address) =>
    expect(
      new AddressGuard([], resolverTo('1.1.1.1', address)).addressesOf('site.test'),
    ).rejects.toMatchObject({ code: 'address-refused' }),
  );

  it("names a proxy's fake addresses, and lets the operator allow that range alone", async () => {
    const through = (allowed, address) =>
      new AddressGuard(allowed, resolverTo(address)).addressesOf('site.test');
    await expect(through([], '198.19.0.7')).rejects.toThrow(/Clash or Surge.*198\.18\.0\.0\/15/);
    expect(await through(['198.18.0.0/15'], '198.19.0.7')).toHaveLength(1);
    for (const other of ['10.0.0.1', 'fd00::1']) {
      await expect(through(['198.18.0.0/15'], other)).rejects.toThrow('private address');
    }
  });

  it('lets a public address pass', async () => {
    expect(await new AddressGuard([], resolverTo('1.1.1.1')).addressesOf('site.test')).toHaveLength(
      1,
    );
  });

  it.each([
    'http://2130706433/',
    'http://0x7f.1/',
    'http://[::1]/',
    'file:///tmp/a',
    'http://me:pw@site.test/',
  ])('refuses %s unresolved', (url) => {
    expect(() => new AddressGuard([], resolverTo()).checkUrl(url)).toThrow(
      expect.objectContaining({ code: 'address-refused' }),
    );
  });
});

describe('a fetch', () => {
  const hits = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://allowed.test');
    hits.push(url.pathname);
    if (url.pathname === '/to')
      response.writeHead(302, { location: url.searchParams.get('url') ?? '/to' }).end();
    else if (url.pathname === '/swelling')
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('a'.repeat(1e6)));
    else if (url.pathname !== '/silent') response.end('hello');
  });
  const outbound = new Outbound(new AddressGuard(['allowed.test'], resolverTo('127.0.0.1')));
  const at = (host, path) => `http://${host}:${server.address().port}${path}`;
  const get = (url, limits = {}) =>
    outbound.fetch(url, { maxBytes: 1000, timeoutMs: 60_000, ...limits });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => server.close().closeAllConnections());

  it('follows a redirect on a host that the operator allowed', async () => {
    expect(String((await get(at('allowed.test', '/to?url=/page'))).body)).toBe('hello');
  });

  it.each(['other.test', '127.0.0.1'])(
    'never reaches %s, directly or by a redirect',
    async (host) => {
      for (const url of [
        at(host, '/private'),
        at('allowed.test', `/to?url=${at(host, '/private')}`),
      ]) {
        await expect(get(url)).rejects.toMatchObject({ code: 'address-refused' });
      }
      expect(hits).not.toContain('/private');
    },
  );

  it('stops reading at the limit, counted after decompression', async () => {
    const { body, isTruncated } = await get(at('allowed.test', '/swelling'));
    expect([body.length, isTruncated]).toEqual([1000, true]);
  });

  it('ends a redirect loop', () =>
    expect(get(at('allowed.test', '/to'))).rejects.toThrow('redirected more than 5 times'));

  it('gives up on a silent server', () =>
    expect(get(at('allowed.test', '/silent'), { timeoutMs: 50 })).rejects.toThrow(
      'no answer within',
    ));
});
