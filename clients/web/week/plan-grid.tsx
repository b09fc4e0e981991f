import { DndContext, DragOverlay, useDraggable } from '@dnd-kit/core';
import type { ReactNode } from 'react';
import { useConversationId } from '../chat/chat-state';
import { useOccurrences, useStudyItems } from '../data/agenda';
import type { Agenda } from '../data/api';
import { useTerm } from '../data/term';
import { useDraft } from '../planning/draft';
import { pinOf, useRules } from '../planning/rules';
import { openOccurrence } from '../reminders/event-form';
import { addDays, weekOf } from '../time/dates';
import { BlockView } from './block-view';
import type { Block, ItemBlock } from './blocks';
import { DayGround, Objection } from './day-ground';
import { openItem } from './item-dialog';
import { openLesson } from './lesson-dialog';
import { usePlaces } from './moves';
import { useDrag } from './use-drag';
import { WeekGrid } from './week-grid';

function MovableBlock({ block, isPinned }: { block: ItemBlock; isPinned: boolean }): ReactNode {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: block.key, data: block });
  return (
    <BlockView
      ref={setNodeRef}
      block={block}
      isPinned={isPinned}
      data-held={isDragging}
      onClick={() => openItem(block.item)}
      {...listeners}
    />
  );
}

/** The week that can be changed, with the draft drawn over it. */
export function PlanGrid({ agenda, monday }: { agenda: Agenda; monday: string }): ReactNode {
  const { start_date, sections } = useTerm();
  const draft = useDraft();
  const items = useStudyItems();
  const rules = useRules(useConversationId());
  const occurrences = useOccurrences(monday, addDays(monday, 6));
  const { held, target, dropped, contextProps } = useDrag(sections.length, draft);
  const places = usePlaces(held?.item, weekOf(monday, start_date));
  const isRefused = places?.every(
    ({ date, start_section }) => date !== target?.date || start_section !== target.section_from,
  );

  function renderBlock(block: Block, date: string): ReactNode {
    switch (block.kind) {
      case 'item':
        return (
          <MovableBlock block={block} isPinned={Boolean(pinOf(block.item.task_item_id, rules))} />
        );
      case 'lesson':
        return <BlockView block={block} onClick={() => openLesson(block.lesson, date)} />;
      case 'event':
        return <BlockView block={block} onClick={() => openOccurrence(block.occurrence)} />;
      case 'vacated':
        return <BlockView block={block} />;
    }
  }

  return (
    <DndContext {...contextProps}>
      <WeekGrid
        agenda={agenda}
        overlay={{ occurrences, changes: draft?.changes, items, dropped }}
        renderBlock={renderBlock}
        renderGround={({ date }) => (
          <DayGround date={date} places={places} target={target} isRefused={isRefused} />
        )}
        onOccurrence={openOccurrence}
      />
      <DragOverlay className="in-hand" dropAnimation={null}>
        {held && <BlockView block={held} />}
      </DragOverlay>
      {held && target && isRefused && <Objection item={held.item} slot={target} />}
    </DndContext>
  );
}
