/** After Chinese sentence marks and line breaks, and after English ones that a space follows. */
const SENTENCE_END =
  /(?<=[。！？；\n])|(?<=[.!?;])(?<!\b(?:[ap]\.m|e\.g|i\.e|Mrs?|Ms|Dr|Prof)\.)\s/u;

export function sentencesOf(text: string): string[] {
  return text
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}
