import { keptStore } from '../data/store';

export type Theme = 'system' | 'light' | 'dark';

/** public/theme.js applies it at the start. */
export const theme = keptStore<Theme>(localStorage, 'theme', 'system');
theme.subscribe(() => (document.documentElement.dataset.theme = theme.get()));
