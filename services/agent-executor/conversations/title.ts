const MAX_LENGTH = 24;

const THOUGHTS = /<think>[^]*?<\/think>/g;
const LABEL = /^(title|标题)\s*[:：]/i;
const DECORATION = /^[\s#*"'“‘「《]+|[\s*"'”’」》.。]+$/g;

const graphemes = new Intl.Segmenter();

/** A text's first line as a title: bare of quotes, and cut between words where it has any. */
export function titleFrom(text: string): string {
  const [line = ''] = text.replace(THOUGHTS, '').trim().split('\n');
  const plain = line.replace(DECORATION, '').replace(LABEL, '').replace(DECORATION, '');
  const title = plain.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (title.length <= MAX_LENGTH) return title.toWellFormed();

  const limit = graphemes.segment(title).containing(MAX_LENGTH - 1)?.index ?? 0;
  const lastSpace = title.lastIndexOf(' ', limit);
  return `${title.slice(0, lastSpace > MAX_LENGTH / 2 ? lastSpace : limit).toWellFormed()}…`;
}
