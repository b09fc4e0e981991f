import { createHash, type Hash } from 'node:crypto';
import { SERVICE_NAMES, type ServiceName } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { ImportContents, ImportPage } from '#contracts/user-data';
import { ExportReader } from './export-reader';

const PAGE_CHARACTERS = 128 * 1024;
const MAX_STREAMS = 50_000;

export type ExportPart = { service: ServiceName } & (
  ImportPage | { contents: ImportContents; eventCount: number }
);

/** Cuts the lines of one stream after another into pages of one size, however long a line is. */
class Pager {
  private open?: { service: ServiceName; stream: number };
  private text = '';
  private pageCount = 0;

  *add(service: ServiceName, stream: number, line: string): Iterable<ExportPart> {
    if (this.open?.service !== service || this.open.stream !== stream) yield* this.rest();
    this.open = { service, stream };
    this.text += `${line}\n`;
    while (this.text.length > PAGE_CHARACTERS) {
      // A database would not keep half of a surrogate pair.
      const splitsPair = (this.text.codePointAt(PAGE_CHARACTERS - 1) ?? 0) > 0xffff;
      yield* this.cut(PAGE_CHARACTERS - Number(splitsPair));
    }
  }

  rest(): Iterable<ExportPart> {
    return this.cut(this.text.length);
  }

  private *cut(length: number): Iterable<ExportPart> {
    if (!this.open || length === 0) return;
    yield { ...this.open, page: this.pageCount++, events: this.text.slice(0, length) };
    this.text = this.text.slice(length);
  }
}

/** The pages of an export as it arrives, and then what each service's pages add up to. */
export async function* partsOfExport(file: AsyncIterable<Uint8Array>): AsyncIterable<ExportPart> {
  const [reader, pager] = [new ExportReader(), new Pager()];
  const digests = new Map<string, Hash>();
  const eventCounts = new Map<ServiceName, number>();
  for await (const chunk of file) {
    for (const { service, stream, json } of reader.read(chunk)) {
      const name = `${service}/${stream}`;
      digests.set(name, (digests.get(name) ?? createHash('sha256')).update(json));
      if (digests.size > MAX_STREAMS) {
        throw new Refusal('limit-exceeded', `An export may hold at most ${MAX_STREAMS} streams.`);
      }
      eventCounts.set(service, (eventCounts.get(service) ?? 0) + 1);
      yield* pager.add(service, stream, json);
    }
  }
  const { services } = reader.end();
  yield* pager.rest();

  for (const service of SERVICE_NAMES) {
    const { records } = services[service];
    const streams = services[service].streams.flatMap(({ kind, key }, stream) => {
      const digest = digests.get(`${service}/${stream}`)?.digest('hex');
      return digest ? [{ kind, key, stream, digest }] : [];
    });
    yield { service, contents: { streams, records }, eventCount: eventCounts.get(service) ?? 0 };
  }
}
