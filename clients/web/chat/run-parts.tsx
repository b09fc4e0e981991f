import { Brain, Check, CircleAlert, LoaderCircle } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import type { ToolCard } from '#client/chat-events';
import { type Phrase, t } from '../i18n/i18n';
import type { RunPart } from './live-run';

const Markdown = lazy(() => import('./markdown'));

const TOOL_ICONS = { start: LoaderCircle, done: Check, failed: CircleAlert };
const TOOL_STATES: Record<ToolCard['status'], Phrase> = {
  start: 'Working',
  done: 'Done',
  failed: 'Failed',
};
const TOOL_NAMES: Partial<Record<string, Phrase>> = {
  arrange: 'Arrange the plan',
  undo_change: 'Undo',
  save_draft: 'Save the draft',
  get_overview: 'Read the plan',
  get_agenda: 'Read the calendar',
  create_event: 'Add an event',
  set_work: 'Update the work',
  log_progress: 'Record progress',
  set_events: 'Update events and to-dos',
  set_timetable: 'Update the timetable',
  set_study: 'Change the settings',
  move: 'Move',
  explain: 'Why here?',
  get_task_info: 'Read the plan',
  query_available_slots: 'Look for free time',
  web_search: 'Search the web',
  web_fetch: 'Read a web page',
};

export function Prose({ text }: { text: string }): ReactNode {
  return (
    <div className="prose">
      <Suspense fallback={<p>{text}</p>}>
        <Markdown text={text} />
      </Suspense>
    </div>
  );
}

export function Reasoning({ text }: { text: string }): ReactNode {
  return (
    <details className="step">
      <summary>
        <Brain aria-hidden />
        {t('Reasoning')}
      </summary>
      <p>{text}</p>
    </details>
  );
}

function Tool({ tool }: { tool: ToolCard }): ReactNode {
  const Icon = TOOL_ICONS[tool.status];
  const name = TOOL_NAMES[tool.name];
  return (
    <details className="step" data-status={tool.status}>
      <summary>
        <Icon role="img" aria-label={t(TOOL_STATES[tool.status])} />
        {name ? t(name) : tool.name.replaceAll('_', ' ')}
      </summary>
      {tool.arguments_preview && <code>{tool.arguments_preview}</code>}
      {tool.status !== 'start' && <p>{tool.summary}</p>}
    </details>
  );
}

export function RunParts({ parts }: { parts: RunPart[] }): ReactNode {
  return parts.map((part) => {
    if (part.kind === 'tool') return <Tool key={part.id} tool={part.tool} />;
    if (!part.text) return null;
    if (part.kind === 'note') return <small key={part.id}>{part.text}</small>;
    return part.kind === 'text' ? (
      <Prose key={part.id} text={part.text} />
    ) : (
      <Reasoning key={part.id} text={part.text} />
    );
  });
}
