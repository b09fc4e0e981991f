import type { Language } from '../language';

/** In the order of their numbers. */
export const QUADRANT_NAMES = {
  en: ['Important and urgent', 'Important, not urgent', 'Quick and minor', 'Long and minor'],
  zh: ['重要且紧急', '重要不紧急', '简单不重要', '复杂不重要'],
} satisfies Record<Language, string[]>;
