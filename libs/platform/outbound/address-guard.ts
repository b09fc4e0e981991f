import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';
import { Refusal } from '#contracts/refusal';

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

const systemResolver: Resolver = (hostname) => lookup(hostname, { all: true });

/** `process` unwraps an IPv4 address that is written as IPv6. */
const isPublic = (address: string): boolean => ipaddr.process(address).range() === 'unicast';

/** Proxies in "fake IP" mode answer every look-up from this range. */
const FAKE_IP_RANGE = '198.18.0.0/15';

function isInRange(address: string, range: string): boolean {
  const [parsed, [first, bits]] = [ipaddr.process(address), ipaddr.parseCIDR(range)];
  return parsed.kind() === first.kind() && parsed.match(first, bits);
}

const covers = (entry: string, host: string, address: string): boolean =>
  ipaddr.isValidCIDR(entry) ? isInRange(address, entry) : entry === host;

/** Keeps URLs that users and models give us from reaching the network that the server stands in. */
export class AddressGuard {
  constructor(
    /** Names, addresses and ranges. */
    private readonly allowedHosts: readonly string[],
    private readonly resolve: Resolver = systemResolver,
  ) {}

  /** All that can be checked without a look-up. */
  checkUrl(text: string): URL {
    if (!URL.canParse(text)) throw new Refusal('invalid-input', 'url: this is not a URL.');
    const url = new URL(text);
    if (url.protocol !== 'http:' && url.protocol !== 'https:') {
      throw new Refusal('address-refused', 'url: only http and https are allowed.');
    }
    if (url.username || url.password)
      throw new Refusal('address-refused', 'url: it may not hold a user name or password.');
    const host = url.hostname.replace(/^\[|\]$/g, '');
    if (ipaddr.isValid(host)) this.checkAddress(host, host);
    return url;
  }

  /** The connection must use these very addresses: a second look-up could give others. */
  async addressesOf(host: string): Promise<LookupAddress[]> {
    const addresses = await this.resolve(host);
    for (const { address } of addresses) this.checkAddress(host, address);
    return addresses;
  }

  private checkAddress(host: string, address: string): void {
    if (isPublic(address) || this.allowedHosts.some((entry) => covers(entry, host, address)))
      return;
    if (isInRange(address, FAKE_IP_RANGE)) {
      throw new Refusal(
        'address-refused',
        `url: ${host} resolves to ${address}, as all names do behind a proxy such as Clash or Surge. ` +
          `The operator can add ${FAKE_IP_RANGE} to OUTBOUND_ALLOWED_HOSTS.`,
      );
    }
    throw new Refusal(
      'address-refused',
      `url: ${host} is a private address. The operator can allow it in OUTBOUND_ALLOWED_HOSTS.`,
    );
  }
}
