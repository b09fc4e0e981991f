import { Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { goTo, route } from '../app/route';
import { useGet } from '../data/queries';
import { useStore } from '../data/store';
import { type Phrase, t } from '../i18n/i18n';
import { type ImportMode, keptPreview, type Preview } from '../import/timetable-file';
import { PreviewStep, TermStep } from '../import/preview-step';
import { TimetableStep } from '../import/timetable-step';
import { StudyTimesStep } from '../settings/study/study-times-step';
import { NewGoal } from '../term/goal-form';
import { useNow } from '../time/use-now';
import { ActionButton, Button } from '../ui/buttons';
import { Select } from '../ui/fields';
import { loadSample } from './sample';
import './start.css';

const STEPS = ['Timetable', 'Check', 'Hours', 'Work'] as const satisfies Phrase[];
type Step = (typeof STEPS)[number];

const HEADINGS: Record<Step, Phrase> = {
  Timetable: 'Bring your timetable',
  Check: 'Does this look right?',
  Hours: 'When do you like to study?',
  Work: 'What do you have to do?',
};

function ModeSelect({
  mode,
  onChange,
}: {
  mode: ImportMode;
  onChange: (mode: ImportMode) => void;
}): ReactNode {
  return (
    <Select
      label={t('The courses that you have')}
      value={mode}
      onChange={({ target }) => onChange(target.value as ImportMode)}
      options={[
        ['update', t('Update those that were imported')],
        ['add', t('Keep them all, and add to them')],
        ['replace', t('Replace them all')],
      ]}
    />
  );
}

/** The address names the step, so that a reload stays on it. */
function stepAt(segment: string | undefined, preview?: Preview): Step {
  if (segment === 'hours') return 'Hours';
  if (segment === 'work') return 'Work';
  return segment === 'term' || (segment === 'check' && preview) ? 'Check' : 'Timetable';
}

/** Planning may have left already, for the first week of its draft. */
function leave(): void {
  if (route.get()[0] === 'start') goTo('week');
}

/** The first run, and every later import of a timetable. */
export default function StartPage(): ReactNode {
  const [mode, setMode] = useState<ImportMode>('update');
  const [preview, setPreview] = useState<Preview>();
  const step = stepAt(useStore(route)[1], preview);
  const today = useNow().date;
  const hasCourses = Boolean(useGet('/course/list').data?.courses.length);
  const hasGoals = Boolean(useGet('/task-class/list').data?.task_classes?.length);

  useEffect(() => {
    if (route.get()[1] === 'check') void keptPreview().then(setPreview);
  }, []);

  function check(read?: Preview): void {
    setPreview(read);
    goTo(read ? 'start/check' : 'start/term');
  }

  const ways = {
    onBack: () => goTo('start'),
    onSaved: hasGoals ? leave : () => goTo('start/hours'),
  };

  return (
    <main className="welcome start">
      <header className="stack">
        <ol className="steps">
          {STEPS.map((name) => (
            <li key={name} aria-current={name === step && 'step'}>
              {t(name)}
            </li>
          ))}
        </ol>
        <h1 aria-live="polite">{t(HEADINGS[step])}</h1>
      </header>
      {/* Hidden rather than removed, so that going back finds what was pasted. */}
      <section className="card stack" hidden={step !== 'Timetable'}>
        {hasCourses && <ModeSelect mode={mode} onChange={setMode} />}
        <TimetableStep
          mode={mode}
          onRead={check}
          skip={
            <Button tone="quiet" onClick={() => check()}>
              {t('I have no timetable')}
            </Button>
          }
        />
      </section>
      {step === 'Check' && (
        <section className="card">
          {preview ? <PreviewStep first={preview} {...ways} /> : <TermStep {...ways} />}
        </section>
      )}
      {step === 'Hours' && (
        <section className="card">
          <StudyTimesStep onDone={() => goTo('start/work')} />
        </section>
      )}
      {step === 'Work' && (
        <section className="card">
          <NewGoal isKept submit={t('Plan my term')} onDone={leave} />
        </section>
      )}
      <footer className="row">
        {!hasCourses && !hasGoals && step === 'Timetable' && (
          <ActionButton icon={Sparkles} action={() => loadSample(today)}>
            {t('Try a sample term')}
          </ActionButton>
        )}
        <Button tone="quiet" onClick={leave}>
          {t('Not now')}
        </Button>
      </footer>
    </main>
  );
}
