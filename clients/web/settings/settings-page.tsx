import {
  Bell,
  Brain,
  CalendarOff,
  CalendarRange,
  CalendarSync,
  Clock,
  Cpu,
  KeyRound,
  ListChecks,
  type LucideIcon,
  SunMoon,
} from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect, useRef } from 'react';
import { route } from '../app/route';
import { useGet } from '../data/queries';
import { useStore } from '../data/store';
import { type Phrase, t } from '../i18n/i18n';
import { StandingRules } from '../planning/standing-rules';
import { Page } from '../ui/layout';
import { AccountSettings } from './account/account-settings';
import { CalendarSettings } from './calendars/calendar-settings';
import { GeneralSettings } from './general-settings';
import { MemorySettings } from './memory-settings';
import { ModelSettings } from './model-settings';
import { ReminderSettings } from './reminders/reminder-settings';
import './settings.css';
import { StudySettings } from './study/study-settings';
import { SpecialDays } from './term/special-days';
import { TermSettings } from './term/term-settings';

interface Section {
  /** The second segment of the address. */
  name: string;
  label: Phrase;
  icon: LucideIcon;
  component: ComponentType;
  forAdministrator?: true;
}

const GENERAL: Section = {
  name: 'general',
  label: 'General',
  icon: SunMoon,
  component: GeneralSettings,
};

const SECTIONS: Section[] = [
  GENERAL,
  { name: 'study', label: 'Study', icon: Clock, component: StudySettings },
  { name: 'term', label: 'Term and bells', icon: CalendarRange, component: TermSettings },
  { name: 'days', label: 'Days off', icon: CalendarOff, component: SpecialDays },
  { name: 'rules', label: 'Standing rules', icon: ListChecks, component: StandingRules },
  { name: 'memory', label: 'Memory', icon: Brain, component: MemorySettings },
  { name: 'reminders', label: 'Reminders', icon: Bell, component: ReminderSettings },
  { name: 'calendars', label: 'Calendars', icon: CalendarSync, component: CalendarSettings },
  { name: 'model', label: 'Model', icon: Cpu, component: ModelSettings, forAdministrator: true },
  { name: 'account', label: 'Account and data', icon: KeyRound, component: AccountSettings },
];

export default function SettingsPage(): ReactNode {
  const [, wanted] = useStore(route);
  const isAdministrator = useGet('/user/me').data?.is_admin;
  const sections = SECTIONS.filter((section) => isAdministrator || !section.forAdministrator);
  const current = sections.find(({ name }) => name === wanted) ?? GENERAL;

  // On a narrow page the links are a strip that scrolls.
  const currentLink = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    currentLink.current?.closest('.page')?.scrollTo({ top: 0 });
    currentLink.current?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current]);

  return (
    <Page title={t('Settings')}>
      <div className="settings">
        <nav aria-label={t('Settings')}>
          {sections.map(({ name, label, icon: Icon }) => (
            <a
              key={name}
              href={`#/settings/${name}`}
              {...(name === current.name && { ref: currentLink, 'aria-current': 'page' })}
            >
              <Icon aria-hidden />
              {t(label)}
            </a>
          ))}
        </nav>
        <div className="settings-cards">
          <current.component />
        </div>
      </div>
    </Page>
  );
}
