import {
  CalendarSearch,
  Cog,
  type LucideIcon,
  Redo2,
  Rss,
  Sparkles,
  Timer,
  Undo2,
  User,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { goTo } from '../app/route';
import { useTerm } from '../data/term';
import { type Phrase, t } from '../i18n/i18n';
import { timeName } from '../time/clock';
import { wallClock } from '../time/dates';
import { ActionButton, Button } from '../ui/buttons';
import { describeChange, describePlaces, describeStep, type Step } from './describe-step';
import { pathOfPastWeek } from './past-week';
import { redo, undo } from './undo';

const ACTORS: Record<Step['actor'], [name: Phrase, icon: LucideIcon]> = {
  user: ['You', User],
  agent: ['Assistant', Sparkles],
  timer: ['Timer', Timer],
  subscription: ['Subscribed calendar', Rss],
  system: ['System', Cog],
};

const REVERSALS: Partial<Record<string, [name: Phrase, icon: LucideIcon]>> = {
  Undo: ['Undo', Undo2],
  Redo: ['Redo', Redo2],
};

function Changes({ step: { changes, change_count } }: { step: Step }): ReactNode {
  const unlisted = change_count - changes.length;
  return (
    <details className="history-changes">
      <summary>{t('{count|change|changes}', { count: change_count })}</summary>
      <ul>
        {changes.map((change) => (
          <li key={`${change.entity} ${change.id}`}>
            {describeChange(change)} <small>{describePlaces(change)}</small>
          </li>
        ))}
        {unlisted > 0 && (
          <li className="muted">{t('{count|more change|more changes}', { count: unlisted })}</li>
        )}
      </ul>
    </details>
  );
}

export function StepRow({ step }: { step: Step }): ReactNode {
  const { time } = wallClock(step.time, useTerm().time_zone);
  const [actor, actorIcon] = ACTORS[step.actor];
  const [reversal, Icon = actorIcon] = REVERSALS[step.command] ?? [];
  const only = step.change_count === 1 ? step.changes[0] : undefined;
  const facts = [
    timeName(time),
    t(actor),
    reversal && t(reversal),
    step.status === 'undone' && t('Undone'),
    only && describePlaces(only),
  ];
  return (
    <li className="history-step" data-status={step.status} data-actor={step.actor}>
      <span className="history-mark">
        <Icon aria-hidden />
      </span>
      <div className="grow">
        <div className="entry-title">{describeStep(step)}</div>
        <small>{facts.filter(Boolean).join(' · ')}</small>
        {step.change_count > 1 && <Changes step={step} />}
      </div>
      {step.status === 'applied' && (
        <ActionButton icon={Undo2} label={t('Undo this change')} action={() => undo(step.id)} />
      )}
      {step.status === 'undone' && (
        <ActionButton icon={Redo2} label={t('Redo this change')} action={() => redo(step.id)} />
      )}
      <Button
        icon={CalendarSearch}
        label={t('See the week as it was')}
        onClick={() => goTo(pathOfPastWeek(step))}
      />
    </li>
  );
}
