import { useInfiniteQuery } from '@tanstack/react-query';
import { Clock, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { route } from '../app/route';
import { api } from '../data/api';
import { useStore } from '../data/store';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { isDate, wallClock } from '../time/dates';
import { longDate } from '../time/format';
import { ActionButton, Button } from '../ui/buttons';
import { Empty, Loaded, Page } from '../ui/layout';
import type { Step } from './describe-step';
import './history.css';
import { PastWeek } from './past-week';
import { StepRow } from './step-row';
import { redo, undo } from './undo';

function Timeline({ steps }: { steps: Step[] }): ReactNode {
  const { time_zone } = useTerm();
  if (steps.length === 0) {
    return (
      <Empty
        icon={Clock}
        title={t('No changes yet')}
        hint={t('Every change to your calendar is listed here, and can be undone.')}
      />
    );
  }
  const dates = steps.map((step) => wallClock(step.time, time_zone).date);
  return [...new Set(dates)].map((date) => (
    <section key={date} className="timeline">
      <h2>{longDate(date)}</h2>
      <ol className="history-steps">
        {steps.map((step, index) => dates[index] === date && <StepRow key={step.id} step={step} />)}
      </ol>
    </section>
  ));
}

function Steps(): ReactNode {
  const history = useInfiniteQuery({
    queryKey: ['/schedule/history', 'pages'],
    queryFn: ({ pageParam }) => api.get('/schedule/history', { before: pageParam }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => page.next_before,
  });
  const latest = history.data?.pages[0];
  return (
    <Page
      title={t('History')}
      actions={
        <>
          <ActionButton icon={Undo2} disabled={!latest?.next_undo} action={() => undo()}>
            {t('Undo')}
          </ActionButton>
          <ActionButton icon={Redo2} disabled={!latest?.next_redo} action={() => redo()}>
            {t('Redo')}
          </ActionButton>
        </>
      }
    >
      <Loaded query={history}>
        {({ pages }) => <Timeline steps={pages.flatMap((page) => page.steps)} />}
      </Loaded>
      {history.hasNextPage && (
        <Button aria-busy={history.isFetchingNextPage} onClick={() => void history.fetchNextPage()}>
          {t('Show older')}
        </Button>
      )}
    </Page>
  );
}

export default function HistoryPage(): ReactNode {
  const [, instant = '', date = ''] = useStore(route);
  if (!/^[1-9]\d{12}$/.test(instant)) return <Steps />;
  return <PastWeek asOf={new Date(Number(instant))} date={isDate(date) ? date : undefined} />;
}
