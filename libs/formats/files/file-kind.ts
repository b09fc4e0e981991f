/* eslint-disable no-control-regex -- Signatures are binary. */
const SIGNATURES = {
  zip: /^PK\x03\x04/,
  'compound-file': /^\xd0\xcf\x11\xe0/,
  pdf: /^%PDF-/,
  'web-archive': /^Content-Type: multipart\/related/im,
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF.{4}WEBP/s,
};
const SIGNATURE_BYTES = 2000;

export type FileKind = keyof typeof SIGNATURES | 'text';

export function fileKindOf(bytes: Uint8Array): FileKind {
  const head = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  const found = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head));
  return (found?.[0] ?? 'text') as FileKind;
}
