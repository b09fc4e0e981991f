import {
  type DndContextProps,
  type DragMoveEvent,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { useState } from 'react';
import type { Draft } from '../data/api';
import { useAction } from '../data/queries';
import type { ItemBlock, Overlay, Slot } from './blocks';
import { moveItem } from './moves';

/** A shorter pull is a click, and a shorter touch is a tap or a scroll. */
const MOUSE = { activationConstraint: { distance: 5 } };
const TOUCH = { activationConstraint: { delay: 250, tolerance: 8 } };

/** The keyboard and screen readers move items in the item's dialog, so a drag says nothing. */
const SILENCE = {
  onDragStart: () => undefined,
  onDragOver: () => undefined,
  onDragEnd: () => undefined,
  onDragCancel: () => undefined,
};

interface Drag {
  held?: ItemBlock;
  /** Where the held block would land, unless that is where it is. */
  target?: Slot;
  dropped?: Overlay['dropped'];
  contextProps: DndContextProps;
}

function targetOf(
  { active, over }: DragMoveEvent,
  { slot }: ItemBlock,
  sections: number,
): Slot | undefined {
  const rect = active.rect.current.translated;
  if (!over || !rect) return undefined;
  const further = slot.section_to - slot.section_from;
  const nearest = Math.round(((rect.top - over.rect.top) / over.rect.height) * sections) + 1;
  const first = Math.max(1, Math.min(nearest, sections - further));
  if (over.id === slot.date && first === slot.section_from) return undefined;
  return { date: String(over.id), section_from: first, section_to: first + further };
}

export function useDrag(sections: number, draft?: Draft): Drag {
  const [held, setHeld] = useState<ItemBlock>();
  const [target, setTarget] = useState<Slot>();
  const [dropped, setDropped] = useState<Overlay['dropped']>();
  const { mutate } = useAction();

  function aim(event: DragMoveEvent): void {
    const next = held && targetOf(event, held, sections);
    const isSame = next?.date === target?.date && next?.section_from === target?.section_from;
    if (!isSame) setTarget(next);
  }

  function release(): void {
    setHeld(undefined);
    setTarget(undefined);
  }

  function drop(event: DragMoveEvent): void {
    const slot = held && targetOf(event, held, sections);
    release();
    if (!slot) return;
    // A place that was not offered is sent too: the server has the last word, and gives its reason.
    setDropped({ item: held.item, slot });
    mutate(
      () => moveItem(held.item, { date: slot.date, start_section: slot.section_from }, draft),
      {
        onSettled: () => setDropped(undefined),
      },
    );
  }

  const contextProps: DndContextProps = {
    sensors: useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH)),
    collisionDetection: pointerWithin,
    accessibility: { announcements: SILENCE },
    onDragStart: ({ active }) => setHeld(active.data.current as ItemBlock),
    onDragMove: aim,
    onDragOver: aim,
    onDragEnd: drop,
    onDragCancel: release,
  };
  return { held, target, dropped, contextProps };
}
