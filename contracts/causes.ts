import type { z } from 'zod';
import type { Language } from './language';

/**
 * What a student reads about a refusal. `{name}` gives a value, `{name:date}` a local date, and
 * `{count|week|weeks}` a number with its noun.
 */
export const CAUSE_WORDS = {
  required: { en: 'Fill this in.', zh: '请填写此项。' },
  malformed: { en: 'This is not valid. Check it.', zh: '内容无效，请检查。' },
  'text-too-short': {
    en: 'Use at least {min|character|characters}.',
    zh: '至少需要 {min} 个字符。',
  },
  'text-too-long': { en: 'Use at most {max} characters.', zh: '最多 {max} 个字符。' },
  'too-small': { en: 'Use {min} or more.', zh: '不能小于 {min}。' },
  'too-big': { en: 'Use {max} or less.', zh: '不能大于 {max}。' },
  'too-early': { en: 'Choose {min} or later.', zh: '不能早于 {min}。' },
  'too-late': { en: 'Choose {max} or earlier.', zh: '不能晚于 {max}。' },
  'off-step': { en: 'Use steps of {step}.', zh: '请以 {step} 为单位填写。' },
  'too-few': { en: 'Give at least {min}.', zh: '至少需要 {min} 项。' },
  'too-many': {
    en: 'There can be at most {max}. Remove some first.',
    zh: '最多 {max} 项，请先删掉一些。',
  },

  'ends-before-start': { en: 'The end must come after the start.', zh: '结束必须晚于开始。' },
  'taken-by': {
    en: 'That time is taken by {names}. Choose another.',
    zh: '这个时间已被{names}占用，请换一个。',
  },
} as const satisfies Record<string, Record<Language, string>>;

export type CauseCode = keyof typeof CAUSE_WORDS;

/** One thing that is wrong with a request, for a client to word and to show beside its field. */
export interface Cause {
  code: CauseCode;
  /** The path in the request, such as `items.0.minutes`. */
  field?: string;
  values?: Record<string, string | number | string[]>;
}

function limitBrokenBy(issue: z.core.$ZodIssue): Cause {
  if (issue.code === 'too_small') {
    const values = { min: Number(issue.minimum) + (issue.inclusive === false ? 1 : 0) };
    if (issue.origin === 'string')
      return values.min === 1 ? { code: 'required' } : { code: 'text-too-short', values };
    return { code: issue.origin === 'array' ? 'too-few' : 'too-small', values };
  }
  if (issue.code === 'too_big') {
    const values = { max: Number(issue.maximum) };
    if (issue.origin === 'string') return { code: 'text-too-long', values };
    return { code: issue.origin === 'array' ? 'too-many' : 'too-big', values };
  }
  return { code: 'malformed' };
}

/** A refinement names its own cause as `params: { cause }`. */
export function causeOf(issue: z.core.$ZodIssue): Cause {
  const own = issue.code === 'custom' ? (issue.params?.cause as Cause | undefined) : undefined;
  return { field: issue.path.join('.') || undefined, ...(own ?? limitBrokenBy(issue)) };
}
