// A PDF's streams are packed, and the library unpacks whatever it meets, outside the heap's limit.
import { constants, inflateRawSync } from 'node:zlib';
import { Refusal } from '#contracts/refusal';
import { tooMuch } from '../files/unreadable';

const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;
/** Of everything but pictures and fonts, which need no interpreting. */
const MAX_DRAWING_BYTES = 2 * 1024 * 1024;
const MAX_STREAMS = 2000;
const MAX_DICTIONARY_LENGTH = 4000;
const ZLIB_HEADER_BYTES = 2;

const STREAM_START = />>\s{0,100}stream(?:\r\n|\r|\n)?/g;
const PICTURE_OR_FONT = /\/(?:Subtype\s*\/(?:Image|Type1C|CIDFontType0C|OpenType)|Length1)\b/;
const FILTER =
  /\/(FlateDecode|Fl|ASCII85Decode|A85|LZW\w*|RunLengthDecode|RL|ASCIIHexDecode|AHx|BrotliDecode)\b/g;

function unusual(what: string): Refusal {
  const message = `The PDF ${what}. Print it to a new PDF, and import that.`;
  return new Refusal('unreadable-file', message).because({ code: 'pdf-unusual' });
}

function fromAscii85(data: Buffer): Buffer {
  const [encoded = ''] = data.toString('latin1').split('~', 1);
  const groups =
    encoded
      .replace(/\s/g, '')
      .replaceAll('z', '!!!!!')
      .match(/.{1,5}/g) ?? [];
  const bytes = Buffer.alloc(groups.length * 4);
  groups.forEach((group, index) => {
    const value = Buffer.from(group.padEnd(5, 'u')).reduce(
      (sum, digit) => sum * 85 + digit - 33,
      0,
    );
    bytes.writeUInt32BE(value >>> 0, index * 4);
  });
  return bytes;
}

function inflated(data: Buffer, limit: number): Buffer {
  try {
    const options = { maxOutputLength: Math.max(1, limit), finishFlush: constants.Z_SYNC_FLUSH };
    return inflateRawSync(data.subarray(ZLIB_HEADER_BYTES), options);
  } catch (error) {
    if (error instanceof RangeError) throw tooMuch('bytes unpacked', MAX_UNPACKED_BYTES);
    throw unusual('is damaged');
  }
}

/** Unpacks every stream once, within limits, and refuses a file that cannot be measured so. */
export function checkStreamSizes(bytes: Uint8Array): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = file.toString('latin1');
  if (/\/Encrypt\s*(?:\d|<<)/.test(text)) throw unusual('is protected');

  let [streams, unpacked, drawing, end] = [0, 0, 0, 0];
  for (const { index, 0: keyword } of text.matchAll(STREAM_START)) {
    if (++streams > MAX_STREAMS) throw tooMuch('parts', MAX_STREAMS);
    const before = text.slice(Math.max(0, index - MAX_DICTIONARY_LENGTH), index);
    const dictionary = before.slice(before.lastIndexOf(' obj') + 1);
    if (end < index) end = text.indexOf('endstream', index) >>> 0;
    if (
      /\/Filter\s*\[?\s*\d|\/\w*#/.test(
        dictionary.replace(/\/(?:BaseFont|FontName|Subtype)\s*\/\S+/g, ''),
      )
    ) {
      throw unusual('is packed in an unusual way');
    }
    let data = file.subarray(index + keyword.length, end);
    for (const [, filter = ''] of dictionary.matchAll(FILTER)) {
      if (filter.startsWith('Fl')) data = inflated(data, MAX_UNPACKED_BYTES - unpacked);
      else if (filter.includes('85') && data.length < MAX_DRAWING_BYTES) data = fromAscii85(data);
      else throw unusual('is packed in an unusual way');
    }
    unpacked += data.length;
    if (!PICTURE_OR_FONT.test(dictionary)) drawing += data.length;
    if (drawing > MAX_DRAWING_BYTES) throw tooMuch('bytes of text and drawings', MAX_DRAWING_BYTES);
  }
}
