import { Check, CircleAlert, Flag, Pin, Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { dateOfMinute, minutesOf, type Span } from '#time/span';
import { listOf, t } from '../i18n/i18n';
import { goalNameOf } from '../term/goal';
import { timeName } from '../time/clock';
import { dayName, spanName, timesName } from '../time/format';
import { cssVariables, hueOf } from '../ui/layout';
import type { Block } from './blocks';
import './blocks.css';
import { MoveArrow } from './move-arrow';

/** Up to these lengths, a block has room for one line, and for two. */
const ONE_LINE_MINUTES = 35;
const TWO_LINES_MINUTES = 65;

function detailOf(block: Block): string {
  switch (block.kind) {
    case 'lesson':
      return block.lesson.location;
    case 'event':
      return block.event.location;
    case 'item':
      return goalNameOf(block.item);
    case 'deadline':
      return timeName(block.deadline.due_at.slice(11, 16));
  }
}

/** What the block's look says, for a screen reader and a tooltip. */
function statesOf(block: Block, isPinned: boolean): string[] {
  const { drafted } = block;
  return [
    block.kind === 'deadline' && t('Deadline'),
    block.kind === 'item' && block.host && t('during {course}', { course: block.host.name }),
    progressOf(block) === 'done' && t('Done'),
    progressOf(block) === 'missed' && t('Missed'),
    isPinned && t('Pinned'),
    drafted?.as === 'placed' &&
      (drafted.from
        ? t('moved from {place}', { place: spanName(drafted.from) })
        : t('newly placed')),
  ].filter((state) => typeof state === 'string');
}

function progressOf(block: Block): string | undefined {
  if (block.kind === 'deadline') return block.deadline.done ? 'done' : undefined;
  return block.kind === 'item' ? block.item.progress : undefined;
}

function linesOf({ isAllDay }: Block, span: Span): number {
  if (isAllDay || minutesOf(span) <= ONE_LINE_MINUTES) return 1;
  return minutesOf(span) <= TWO_LINES_MINUTES ? 2 : 3;
}

function lookOf(block: Block, span: Span): ComponentProps<'div'> & ComponentProps<'button'> {
  const goalId =
    block.kind === 'item'
      ? block.item.task_class_id
      : block.kind === 'deadline' && block.deadline.task_class_id;
  const data = {
    'data-lines': linesOf(block, span),
    'data-drafted': block.drafted?.as,
    'data-progress': progressOf(block),
    'data-open-to-study': (block.kind === 'lesson' && block.lesson.embeddable) || undefined,
  };
  return {
    className: `block tinted ${block.kind}`,
    style: goalId ? cssVariables({ hue: hueOf(goalId) }) : undefined,
    ...data,
  };
}

interface BlockViewProps extends ComponentProps<'button'> {
  block: Block;
  /** Differs from the block's own while it is dragged. */
  span?: Span;
  isPinned?: boolean;
}

/** A button if it is given something to do. */
export function BlockView({
  block,
  span = block.span,
  isPinned = false,
  ...button
}: BlockViewProps): ReactNode {
  const { name, isAllDay, drafted } = block;
  const times = isAllDay ? '' : timesName(span);
  const states = statesOf(block, isPinned);
  const title = listOf([name, times, detailOf(block), ...states].filter(Boolean));
  const face = (
    <>
      {block.kind === 'deadline' && <Flag aria-hidden />}
      <span className="block-name">{name}</span>
      <span className="block-time">{times}</span>
      <span className="block-detail">{detailOf(block)}</span>
      <span className="visually-hidden">
        {listOf([dayName(dateOfMinute(span.start)), ...states])}
      </span>
      <span className="marks" aria-hidden>
        {isPinned && <Pin />}
        {progressOf(block) === 'done' && <Check />}
        {progressOf(block) === 'missed' && <CircleAlert />}
        {drafted?.as === 'placed' && !drafted.from && <Plus />}
      </span>
    </>
  );
  if (!button.onClick)
    return (
      <div {...lookOf(block, span)} title={title}>
        {face}
      </div>
    );
  return (
    <button {...lookOf(block, span)} title={title} data-key={block.key} {...button}>
      {face}
    </button>
  );
}

/** The place that a draft takes something from. */
export function VacatedView({
  block,
  to,
  hasArrow,
}: {
  block: Block;
  to?: Span;
  hasArrow: boolean;
}): ReactNode {
  return (
    <>
      <div {...lookOf(block, block.span)}>
        <span className="block-name">{block.name}</span>
        <span className="block-time">{to ? `→ ${spanName(to)}` : t('Off the plan')}</span>
      </div>
      {to && hasArrow && <MoveArrow from={block.span} to={to} />}
    </>
  );
}
