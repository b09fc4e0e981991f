import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../data/api';
import { useAction } from '../../data/queries';
import { withUndo } from '../../history/undo';
import { listOf, t } from '../../i18n/i18n';
import { ActionButton } from '../../ui/buttons';
import { DialogForm, openDialog } from '../../ui/dialog';
import { Checkbox } from '../../ui/fields';
import { download, FilePicker } from '../../ui/files';
import type { Entries } from '../../ui/form';
import { Card } from '../../ui/layout';
import { countsOf, ImportRemarks } from './import-report';

async function previewImport(file: File): Promise<void> {
  const report = await api.post('/calendar/import', file, {
    dry_run: true,
    deadlines_as_work: true,
  });
  const displacedNames = report.displaced.map(({ name }) => name);

  async function save(entries: Entries): Promise<void> {
    await withUndo(
      () =>
        api.post('/calendar/import', file, {
          alarms: entries.flag('alarms'),
          deadlines_as_work: entries.flag('deadlines_as_work'),
        }),
      t('Imported.'),
    );
  }

  openDialog(
    t('Import “{name}”', { name: file.name }),
    <DialogForm submit={t('Import')} onSubmit={save}>
      <p className="entry-title">{countsOf(report)}</p>
      {displacedNames.length > 0 && (
        <p className="notice warn">
          {t('These would lose their place: {names}', { names: listOf(displacedNames) })}
        </p>
      )}
      <ImportRemarks report={report} />
      {Boolean(report.work?.added) && (
        <Checkbox
          label={t('Plan time for its {count|deadline|deadlines}', {
            count: report.work?.added ?? 0,
          })}
          name="deadlines_as_work"
          defaultChecked
        />
      )}
      <Checkbox label={t('Turn its alarms into reminders')} name="alarms" />
    </DialogForm>,
  );
}

async function exportCalendar(): Promise<void> {
  await download(await api.open('get', '/calendar/export'), 'termwise.ics');
}

export function CalendarFiles(): ReactNode {
  const { mutate } = useAction();
  return (
    <Card
      title={t('Files')}
      hint={t('Importing the same file again updates its events, and doubles none.')}
    >
      <div className="row wrap">
        <FilePicker
          label={t('Import events (.ics)')}
          onFile={(file) => mutate(() => previewImport(file))}
        />
        <a className="button" href="#/start">
          {t('Import a timetable')}
        </a>
        <ActionButton icon={Download} action={exportCalendar}>
          {t('Download as .ics')}
        </ActionButton>
      </div>
    </Card>
  );
}
