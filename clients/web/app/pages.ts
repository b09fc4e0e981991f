import {
  Bell,
  CalendarDays,
  ChartNoAxesColumn,
  Clock,
  type LucideIcon,
  Settings,
  SquareCheck,
  Sun,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import type { Phrase } from '../i18n/i18n';
import { InboxBadge } from '../reminders/inbox-badge';
import { TodayPage } from '../today/today-page';

export interface PageEntry {
  /** The first segment of the address. */
  name: string;
  label: Phrase;
  icon: LucideIcon;
  component: ComponentType;
  /** Drawn over the icon, such as a count. */
  badge?: ComponentType;
}

export const WeekPage = lazy(() => import('../week/week-page'));

/** In the order of the navigation. */
export const PAGES: PageEntry[] = [
  { name: 'today', label: 'Today', icon: Sun, component: TodayPage },
  { name: 'week', label: 'Week', icon: CalendarDays, component: WeekPage },
  {
    name: 'term',
    label: 'Term',
    icon: ChartNoAxesColumn,
    component: lazy(() => import('../term/term-page')),
  },
  {
    name: 'todos',
    label: 'To-dos',
    icon: SquareCheck,
    component: lazy(() => import('../todos/todos-page')),
  },
  {
    name: 'reminders',
    label: 'Inbox',
    icon: Bell,
    component: lazy(() => import('../reminders/inbox-page')),
    badge: InboxBadge,
  },
  {
    name: 'history',
    label: 'History',
    icon: Clock,
    component: lazy(() => import('../history/history-page')),
  },
  {
    name: 'settings',
    label: 'Settings',
    icon: Settings,
    component: lazy(() => import('../settings/settings-page')),
  },
];
