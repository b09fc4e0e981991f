/** Wraps text that a model should read as data. Nothing in it can close the tag or open another. */
export function quoted(tag: string, text: string): string {
  return `<${tag}>\n${text.replaceAll('<', '‹')}\n</${tag}>`;
}
