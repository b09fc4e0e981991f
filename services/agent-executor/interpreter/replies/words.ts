import type { Language } from '#contracts/language';
import { CHINESE } from './chinese';
import { ENGLISH } from './english';

export type Words = typeof ENGLISH;

export const wordsIn = (language: Language): Words => (language === 'zh' ? CHINESE : ENGLISH);
