import { existsSync, readdirSync } from 'node:fs';
import { extname, sep } from 'node:path';
import type { RequestHandler } from 'express';

/** No inline script or style, and nothing from any other origin. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const COMPRESSED_COPIES = [
  { encoding: 'br', suffix: '.br' },
  { encoding: 'gzip', suffix: '.gz' },
];

/** The names of these files hold a hash of their content. */
const IMMUTABLE_FOLDER = 'assets/';

/** Serves the files that the build left in `folder`, and no others. */
export function serveWebApp(folder: string): RequestHandler {
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  const files = new Set(names.filter(extname).map((name) => name.replaceAll(sep, '/')));

  return (request, response, next) => {
    const file = request.path === '/' ? 'index.html' : request.path.slice(1);
    if (!['GET', 'HEAD'].includes(request.method) || !files.has(file)) {
      next();
      return;
    }
    const copy = COMPRESSED_COPIES.find(
      ({ encoding, suffix }) => files.has(file + suffix) && request.acceptsEncodings(encoding),
    );
    const isImmutable = file.startsWith(IMMUTABLE_FOLDER);
    response.type(extname(file)).vary('Accept-Encoding');
    response.sendFile(file + (copy?.suffix ?? ''), {
      root: folder,
      headers: {
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'Cache-Control': isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache',
        ...(copy && { 'Content-Encoding': copy.encoding }),
      },
    });
  };
}
