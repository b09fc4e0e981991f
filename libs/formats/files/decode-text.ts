const SNIFFED_BYTES = 4096;
/** Text in another encoding is never this close to valid UTF-8. */
const MAX_DAMAGED_SHARE = 0.05;
// eslint-disable-next-line no-control-regex -- These are what it removes.
const INVISIBLE = /\u001b\[[\d;]{0,20}m|[\u0000-\u0008\u000e-\u001f\u007f\u200b\u2060\ufeff]/g;

/** By the byte order mark, or else by the side on which the zero bytes of ASCII letters fall. */
export function utf16KindOf(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (side: number): number =>
    head.filter((byte, at) => byte === 0 && at % 2 === side && head[at ^ 1] !== 0).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= head.length / 20) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function isUtf8(decoded: string): boolean {
  if (!decoded.includes('\ufffd')) return true;
  let [damaged, beyondAscii] = [0, 0];
  for (const character of decoded) {
    if (character === '\ufffd') damaged += 1;
    if (character > '\u007f') beyondAscii += 1;
  }
  return damaged <= beyondAscii * MAX_DAMAGED_SHARE;
}

/** Chinese characters take two high bytes in a row; an accented letter stands alone. */
function legacyEncodingOf(bytes: Uint8Array): string {
  const head = Buffer.from(bytes.subarray(0, SNIFFED_BYTES)).toString('latin1');
  if (/charset\s*=\s*["']?big5/i.test(head)) return 'big5';

  const isHigh = (at: number): boolean => (bytes[at] ?? 0) >= 0x80;
  let [alone, inRuns] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    if (!isHigh(at)) continue;
    if (isHigh(at - 1) || isHigh(at + 1)) inRuns += 1;
    else alone += 1;
  }
  return alone * 2 > inRuns ? 'windows-1252' : 'gb18030';
}

function decodeAnyEncoding(bytes: Uint8Array): string {
  const utf16 = utf16KindOf(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);

  const asUtf8 = new TextDecoder().decode(bytes);
  if (isUtf8(asUtf8)) return asUtf8;
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1 and loses its dashes and quotes.
  return new TextDecoder(legacyEncodingOf(bytes)).decode(bytes, { stream: true });
}

/** UTF-8, UTF-16, GBK or Windows-1252, told from the bytes. Every line ends in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return decodeAnyEncoding(bytes)
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replace(INVISIBLE, '');
}
