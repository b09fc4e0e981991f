/** Replies are Markdown, and names are the student's own text. */
export const plain = (text: string): string =>
  text.replace(/[\\`*_[\]<>~|]/g, '\\$&').replace(/\s+/g, ' ');

export const bullets = (lines: string[]): string => lines.map((line) => `- ${line}`).join('\n');
