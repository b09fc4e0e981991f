// A browser mends these faults of old school systems and of pages saved by Internet Explorer.
// The parser does not, and would put courses under the wrong day.
const NEVER_SHOWN = /<!--.*?(?:-->|$)|<(script|style)\b.*?(?:<\/\1>|$)|<!doctype[^<>]*>/gis;
const TABLE_TAG = /<(\/?)(table|tr|td|th)(?:\s[^<>]*)?>/gi;

/** `<TD rowSpan=2>` */
function withLowerCaseAttributes(html: string): string {
  return html.replace(/<[a-z][^<>]*>/gi, (tag) =>
    tag.replace(/\s[a-z]+(?==)/gi, (attribute) => attribute.toLowerCase()),
  );
}

/** A cell ends where the next cell or row begins, whatever it has left open. */
function withCellsClosed(html: string): string {
  const endTagsByDepth = [''];
  return html.replace(TABLE_TAG, (tag, slash: string, written: string) => {
    const name = written.toLowerCase();
    if (name === 'table') {
      if (slash) endTagsByDepth.pop();
      else endTagsByDepth.push('');
      return tag;
    }
    const isCell = name !== 'tr';
    const pendingEndTag = endTagsByDepth.pop() ?? '';
    endTagsByDepth.push(isCell && !slash ? `</${name}>` : '');
    return isCell && slash ? pendingEndTag : pendingEndTag + tag;
  });
}

export function withoutCode(html: string): string {
  return html.replace(NEVER_SHOWN, '');
}

export function tidyHtml(shown: string): string {
  const isBareRows = !/<table[\s>]/i.test(shown);
  return withCellsClosed(withLowerCaseAttributes(isBareRows ? `<table>${shown}</table>` : shown));
}
