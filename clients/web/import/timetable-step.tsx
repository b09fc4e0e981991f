import { useMutation } from '@tanstack/react-query';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError, hasCode } from '#client/api-error';
import { keptStore } from '../data/store';
import { describeError } from '../i18n/errors';
import { t } from '../i18n/i18n';
import { Button } from '../ui/buttons';
import { TextArea } from '../ui/fields';
import { FilePicker } from '../ui/files';
import { ColumnChooser, type TableSample } from './column-chooser';
import { type ImportMode, type ImportQuery, type Preview, previewOf } from './timetable-file';

interface TimetableStepProps {
  mode: ImportMode;
  onRead: (preview: Preview) => void;
  /** The way past this step. */
  skip: ReactNode;
}

/** A reload finds it again. */
const pasted = keptStore<string>(sessionStorage, 'timetable', '');

export function TimetableStep({ mode, onRead, skip }: TimetableStepProps): ReactNode {
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: ({ file, ...query }: { file: Blob } & ImportQuery) =>
      previewOf(file, { mode, ...query }),
    onSuccess: onRead,
  });
  const { table } = ((error instanceof ApiError && error.details) || {}) as { table?: TableSample };
  return (
    <form
      className="form"
      onSubmit={(event) => {
        event.preventDefault();
        mutate({ file: new Blob(new FormData(event.currentTarget).getAll('pasted')) });
      }}
    >
      <FilePicker
        className="drop-zone"
        label={t('Drop your timetable here, or choose a file')}
        onFile={(file) => mutate({ file })}
      >
        <small>{t('Excel, PDF, CSV, iCalendar, or a page saved from your school’s system')}</small>
      </FilePicker>
      <TextArea
        label={t('Or paste it')}
        name="pasted"
        rows={4}
        defaultValue={pasted.get()}
        onChange={({ target }) => pasted.set(target.value)}
        placeholder={t('Course,Day,Time,Room\nCalculus,Mon,08:00-09:40,B201')}
        required
      />
      {error && (
        <p className="notice error" role="alert">
          {table
            ? t('This table could not be read. Say which column is which.')
            : describeError(error)}
        </p>
      )}
      {table && variables && (
        <ColumnChooser
          table={{
            ...table,
            columns: (variables.columns?.split(',') ?? table.columns) as TableSample['columns'],
          }}
          onChoose={(columns) => mutate({ file: variables.file, columns })}
        />
      )}
      <div className="actions">
        {skip}
        {hasCode(error, 'unreadable-file') && variables && !variables.use_model && (
          <Button icon={Sparkles} onClick={() => mutate({ file: variables.file, use_model: true })}>
            {t('Let the model read it')}
          </Button>
        )}
        <Button type="submit" tone="primary" aria-busy={isPending}>
          {isPending ? `${t('Working')}…` : t('Preview')}
        </Button>
      </div>
    </form>
  );
}
