import { CalendarPlus, RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../data/api';
import { useGet } from '../../data/queries';
import { type Phrase, t } from '../../i18n/i18n';
import { Button } from '../../ui/buttons';
import { DialogForm, openDialog } from '../../ui/dialog';
import { Checkbox } from '../../ui/fields';
import { Card, Loaded } from '../../ui/layout';
import { Copyable, Switch } from '../controls';

const CONTENTS: [parameter: string, label: Phrase][] = [
  ['lessons', 'Lessons'],
  ['study', 'Study items'],
  ['events', 'Events'],
  ['alarms', 'Alarms'],
];

/** Google and Outlook fetch a feed from their own servers, which cannot reach these. */
const LOCAL_HOST =
  /^(127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.|\[(::1|f[cde]))|^[^.:]+$|\.(local|localhost|lan|internal|home\.arpa)$/;

function askToRenew(): void {
  openDialog(
    t('Replace the address?'),
    <DialogForm danger submit={t('Replace')} onSubmit={() => api.post('/calendar/feed')}>
      <p>{t('Calendar apps that use the present address stop updating.')}</p>
    </DialogForm>,
  );
}

function FeedAddress({ url, webcalUrl }: { url: string; webcalUrl: string }): ReactNode {
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const query = leftOut.length > 0 ? `?${leftOut.map((name) => `${name}=false`).join('&')}` : '';
  const toggle = (name: string): void =>
    setLeftOut(
      leftOut.includes(name) ? leftOut.filter((other) => other !== name) : [...leftOut, name],
    );
  return (
    <>
      <Copyable label={t('Secret address')} value={url + query} />
      <div className="checkboxes" role="group" aria-label={t('What this address shows')}>
        {CONTENTS.map(([name, label]) => (
          <Checkbox
            key={name}
            label={t(label)}
            checked={!leftOut.includes(name)}
            onChange={() => toggle(name)}
          />
        ))}
      </div>
      <div className="row wrap">
        <a className="button" href={webcalUrl + query}>
          <CalendarPlus aria-hidden />
          {t('Open in a calendar app')}
        </a>
        <Button icon={RefreshCw} onClick={askToRenew}>
          {t('Replace the address')}
        </Button>
      </div>
    </>
  );
}

export function CalendarFeed(): ReactNode {
  const turn = (isOn: boolean): Promise<unknown> =>
    isOn ? api.post('/calendar/feed') : api.delete('/calendar/feed');
  return (
    <Loaded query={useGet('/calendar/feed')}>
      {({ url, webcal_url }) => (
        <Card
          title={t('Calendar feed')}
          hint={
            LOCAL_HOST.test(location.hostname)
              ? t(
                  'See your plan in a calendar app that can reach this server, such as Apple Calendar or Thunderbird. Google Calendar and Outlook need a public address; for them, download a calendar file. Anyone with the address can read it.',
                )
              : t(
                  'See your plan in Apple Calendar, Google Calendar or Outlook. Anyone with the address can read it.',
                )
          }
          actions={<Switch label={t('Calendar feed')} isOn={url !== null} onSwitch={turn} />}
        >
          {url && webcal_url && <FeedAddress url={url} webcalUrl={webcal_url} />}
        </Card>
      )}
    </Loaded>
  );
}
