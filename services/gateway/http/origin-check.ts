import { isIP } from 'node:net';
import type { Request, RequestHandler } from 'express';
import { Refusal } from '#contracts/refusal';

export interface TrustedCallers {
  /** Whether anything but this machine can reach the gateway, so that it may have any name. */
  isExposed: boolean;
  corsOrigins: readonly string[];
}

/** A page can point its own name at 127.0.0.1, but never an address or `localhost`. */
function isLocalName(hostname = ''): boolean {
  return isIP(hostname.replace(/^\[|\]$/g, '')) > 0 || /(^|\.)localhost\.?$/i.test(hostname);
}

function isFromTrustedPage(request: Request, corsOrigins: readonly string[]): boolean {
  const origin = request.get('origin');
  if (!origin || corsOrigins.includes('*') || corsOrigins.includes(origin)) return true;
  // The browser's own word also holds behind a proxy that rewrites the host.
  if (request.get('sec-fetch-site') === 'same-origin') return true;
  return URL.parse(origin)?.host === request.host;
}

/** Keeps other sites' pages from using the visitor's browser to reach the gateway. */
export function checkOrigin({ isExposed, corsOrigins }: TrustedCallers): RequestHandler {
  return (request, _response, next) => {
    if (!isExposed && !isLocalName(request.hostname)) {
      throw new Refusal(
        'forbidden',
        'Host: this server answers only as localhost. Behind a proxy, set TRUSTED_PROXIES.',
      );
    }
    if (!isFromTrustedPage(request, corsOrigins)) {
      throw new Refusal('forbidden', 'Origin: this site is not among CORS_ORIGINS.');
    }
    next();
  };
}
