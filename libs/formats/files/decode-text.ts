import { decode } from 'iconv-lite';
import { chardet } from 'jschardet';
import { withoutInvisible } from '../grammar/spelling';

/** A short file gives the detector little to go on, so it chooses only among those that schools use. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030', 'big5', 'cp1252'];
/** Around text that was copied from a chat. */
const CODE_FENCE = /^```\w* *$/gm;

/** Its lines end in `\n`, and its accents are composed, which macOS may leave apart. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length || 1,
  });
  const text = decode(bytes, encoding ?? 'utf-8').replace(/\r{1,2}\n|\r/g, '\n');
  return withoutInvisible(text).replace(CODE_FENCE, '').normalize();
}
