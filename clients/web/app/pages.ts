import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Phrase } from '../i18n/i18n';

export interface PageEntry {
  /** The first segment of the address. */
  name: string;
  label: Phrase;
  icon: LucideIcon;
  component: ComponentType;
  /** Drawn over the icon, such as a count. */
  badge?: ComponentType;
}

/** In the order of the navigation. */
export const PAGES: PageEntry[] = [];
