import { Check, CircleAlert, Pin, Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { listOf, t } from '../i18n/i18n';
import { dayName, sectionRange, slotName } from '../time/format';
import { cssVariables, hueOf } from '../ui/layout';
import type { Block, ItemBlock } from './blocks';
import './blocks.css';

function nameOf(block: Block): string {
  if (block.kind === 'lesson') return block.lesson.name;
  return block.kind === 'event' ? block.occurrence.summary : block.item.name;
}

function detailOf(block: Block): string {
  switch (block.kind) {
    case 'lesson':
      return [block.lesson.start_time, block.lesson.location].filter(Boolean).join(' · ');
    case 'event':
      return [block.time, block.occurrence.location].filter(Boolean).join(' · ');
    case 'item':
      return block.item.class_name;
    case 'vacated':
      return block.change.to ? `→ ${dayName(block.change.to.date)}` : t('Off the plan');
  }
}

function statesOf({ item, change, host }: ItemBlock, isPinned: boolean): string[] {
  const origin = change?.from
    ? t('moved from {place}', { place: slotName(change.from) })
    : t('newly placed');
  return [
    host && t('during {course}', { course: host.name }),
    item.progress === 'done' && t('Done'),
    item.progress === 'missed' && t('Missed'),
    isPinned && t('Pinned'),
    change && origin,
  ].filter((state) => typeof state === 'string');
}

/** What the block's place and look say, for a screen reader and a tooltip. */
function unwrittenOf(block: Block, isPinned: boolean): string[] {
  if (block.kind === 'event') return [];
  const sections = sectionRange(block.top + 1, block.bottom);
  return block.kind === 'item' ? [sections, ...statesOf(block, isPinned)] : [sections];
}

function Marks({ block, isPinned }: { block: ItemBlock; isPinned: boolean }): ReactNode {
  return (
    <span className="marks" aria-hidden>
      {isPinned && <Pin />}
      {block.item.progress === 'done' && <Check />}
      {block.item.progress === 'missed' && !block.change && <CircleAlert />}
      {block.change?.from === null && <Plus />}
    </span>
  );
}

interface BlockViewProps extends ComponentProps<'button'> {
  block: Block;
  isPinned?: boolean;
}

/** A button if it is given something to do. */
export function BlockView({ block, isPinned = false, ...button }: BlockViewProps): ReactNode {
  const { kind, top, bottom, lane, lanes } = block;
  const unwritten = unwrittenOf(block, isPinned);
  const study = kind === 'item' ? block : undefined;
  const look = {
    className: `block tinted ${kind}`,
    style: cssVariables({
      top,
      rows: bottom - top,
      lane,
      lanes,
      ...('item' in block && { hue: hueOf(block.item.task_class_id) }),
    }),
    title: listOf([nameOf(block), detailOf(block), ...unwritten]),
    'data-progress': study?.change ? undefined : study?.item.progress,
    'data-drafted': study?.change && '',
    'data-guest': study?.host && '',
    'data-short': bottom - top < 1 ? '' : undefined,
    'data-hosting': kind === 'lesson' && block.isHosting ? '' : undefined,
    'data-open-to-study': kind === 'lesson' && block.lesson.embeddable ? '' : undefined,
  };
  const face = (
    <>
      <span className="block-name">{nameOf(block)}</span>
      <span className="block-detail">{detailOf(block)}</span>
      <span className="visually-hidden">{listOf(unwritten)}</span>
      {study && <Marks block={study} isPinned={isPinned} />}
    </>
  );
  if (!button.onClick) return <div {...look}>{face}</div>;
  return (
    <button {...look} {...button}>
      {face}
    </button>
  );
}
