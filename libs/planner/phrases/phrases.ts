import type { Language } from '#contracts/language';
import { CHINESE } from './chinese';
import { ENGLISH } from './english';

/** All that the planner says, in one language. */
export type Phrases = typeof ENGLISH;

export function phrasesIn(language: Language = 'en'): Phrases {
  return language === 'zh' ? CHINESE : ENGLISH;
}
