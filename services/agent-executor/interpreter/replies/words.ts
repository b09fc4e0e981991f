import type { Language } from '#contracts/language';
import { type Wording, WORDINGS } from '../../prompt/wording';
import { CHINESE } from './chinese';
import { ENGLISH } from './english';

/** What the interpreter says itself, beside the dates and lengths as the actions word them. */
export type Words = typeof ENGLISH & Omit<Wording, keyof typeof ENGLISH>;

export const wordsIn = (language: Language): Words => ({
  ...WORDINGS[language],
  ...(language === 'zh' ? CHINESE : ENGLISH),
});
