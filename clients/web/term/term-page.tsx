import type { ReactNode } from 'react';
import { Courses } from '../courses/courses';
import { useTermAgenda } from '../data/agenda';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { RepairBar } from '../planning/plan-bar';
import { dateRange } from '../time/format';
import { Card, Loaded, Page } from '../ui/layout';
import { GoalList } from './goal-list';
import { TermLoad } from './term-load';
import './term.css';

export default function TermPage(): ReactNode {
  const { name, start_date, end_date } = useTerm();
  return (
    <Page title={name || t('Term')} hint={dateRange(start_date, end_date)}>
      <RepairBar />
      <GoalList />
      <Card
        title={t('Load')}
        hint={t('A bar for each day: lessons in grey, study in its goal’s colour.')}
      >
        <Loaded query={useTermAgenda()}>{({ days }) => <TermLoad days={days} />}</Loaded>
      </Card>
      <Courses />
    </Page>
  );
}
