import { tooMuch } from './unreadable';

/** A timetable has a few thousand. The readers' work grows with each one. */
const MAX_WRITTEN_CHARACTERS = 100_000;

/** Refuses more text than a timetable holds. Spaces and separators, which only pad it, are free. */
export function checkAmountOfText(texts: string[]): void {
  let count = 0;
  for (const text of texts) {
    for (const [word] of text.matchAll(/[^\s,;|"]+/g)) {
      count += word.length;
      if (count > MAX_WRITTEN_CHARACTERS)
        throw tooMuch('characters of text', MAX_WRITTEN_CHARACTERS);
    }
  }
}
