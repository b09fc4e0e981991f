import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import { Refusal } from '#contracts/refusal';

const CHARSET = /charset\s*=\s*["']?([\w-]+)/i;
const CHARSET_SEARCH_BYTES = 2048;
const BLOCK_END = /<\/(p|div|li|tr|h[1-6])>|<br\s*\/?>/gi;
const CELL_END = /<\/t[dh]>/gi;

export interface Page {
  bytes: Uint8Array;
  contentType: string;
}

/** The little of linkedom's DOM that is used here; its own types need the browser's. */
interface Dom {
  document: {
    title: string;
    documentElement: { textContent: string };
    querySelectorAll(selector: string): Iterable<{ remove(): void }>;
  };
}

function decode({ bytes, contentType }: Page): string {
  const head = new TextDecoder('latin1').decode(bytes.subarray(0, CHARSET_SEARCH_BYTES));
  const declared = (CHARSET.exec(contentType) ?? CHARSET.exec(head))?.[1] ?? 'utf-8';
  try {
    // As a stream, so that a character cut in two by the size limit is no error.
    return new TextDecoder(declared, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // Chinese school sites often declare nothing, or wrongly.
    const asUtf8 = new TextDecoder().decode(bytes);
    const asGbk = new TextDecoder('gb18030').decode(bytes);
    return asUtf8.split('\uFFFD').length <= asGbk.split('\uFFFD').length ? asUtf8 : asGbk;
  }
}

function tidy(text: string): string {
  const lines = text.split('\n').map((line) => line.replace(/[\s\0]+/g, ' ').trim());
  return lines.filter(Boolean).join('\n');
}

/** A page's main text, without markup, scripts or navigation. */
export function readableText(page: Page): { title: string; content: string } {
  if (page.contentType && !/text\/|html|xml|json/i.test(page.contentType)) {
    throw new Refusal('unreadable-file', `This is not a text page but ${page.contentType}.`);
  }
  const text = decode(page);
  if (!/html/i.test(page.contentType || text.slice(0, CHARSET_SEARCH_BYTES)))
    return { title: '', content: tidy(text) };

  const html = text.replace(BLOCK_END, '$&\n').replace(CELL_END, '$& ');
  const { document } = parseHTML(
    /<body/i.test(html) ? html : `<html><body>${html}</body></html>`,
  ) as unknown as Dom;
  for (const element of document.querySelectorAll('script, style, noscript, template'))
    element.remove();
  const [title, allText] = [document.title, document.documentElement.textContent];
  const article = new Readability(document).parse();
  return { title: tidy(title), content: tidy(article?.textContent ?? '') || tidy(allText) };
}
