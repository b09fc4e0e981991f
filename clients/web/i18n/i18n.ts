import { fill, type Values } from '#contracts/words/templates';
import { keptStore } from '../data/store';
import { chinese } from './chinese';

export type Language = 'en' | 'zh';
/** The English text is the key, so a phrase without a translation does not compile. */
export type Phrase = keyof typeof chinese;

export const language = keptStore<Language>(
  localStorage,
  'language',
  navigator.language.startsWith('zh') ? 'zh' : 'en',
);

export function locale(): string {
  if (language.get() === 'zh') return 'zh-CN';
  return navigator.language.startsWith('en') ? navigator.language : 'en';
}

export function t(phrase: Phrase, values: Values = {}): string {
  return fill(language.get() === 'zh' ? chinese[phrase] : phrase, values);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** What the server has worded in both languages, begun as a sentence. */
export function worded(wording: Record<Language, string>): string {
  return capitalised(wording[language.get()]);
}

export function listOf(values: (string | number)[]): string {
  return values.join(language.get() === 'zh' ? '、' : ', ');
}
