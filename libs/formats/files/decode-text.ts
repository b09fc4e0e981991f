import { decode } from 'iconv-lite';
import { chardet } from 'jschardet';

/** A short file gives the detector little to go on, so it chooses only among those that schools use. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030', 'big5', 'cp1252'];
// eslint-disable-next-line no-control-regex -- These are what it removes.
const INVISIBLE = /\u001b\[[\d;]{0,20}m|[\u0000-\u0008\u000e-\u001f\u007f\u200b\u2060\ufeff]/g;

/** Every line of the result ends in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length || 1,
  });
  return decode(bytes, encoding ?? 'utf-8')
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replace(INVISIBLE, '');
}
