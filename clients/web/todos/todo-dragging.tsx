import {
  DndContext,
  type DragEndEvent,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { type ReactNode, useState } from 'react';
import { api } from '../data/api';
import { useAction } from '../data/queries';
import type { Todo } from './quadrants';

/** A shorter pull is a click, and a shorter touch is a tap or a scroll. */
const MOUSE = { activationConstraint: { distance: 5 } };
const TOUCH = { activationConstraint: { delay: 250, tolerance: 8 } };

/** The keyboard and screen readers choose the quadrant in the form, so a drag says nothing. */
const SILENCE = {
  onDragStart: () => undefined,
  onDragOver: () => undefined,
  onDragEnd: () => undefined,
  onDragCancel: () => undefined,
};

/** Lets the to-dos within it be dragged from one quadrant to another. */
export function TodoDragging({ children }: { children: ReactNode }): ReactNode {
  const [held, setHeld] = useState<Todo>();
  const { mutate } = useAction();

  function drop({ over }: DragEndEvent): void {
    setHeld(undefined);
    if (!held || !over || over.id === held.priority_group) return;
    mutate(() => api.put('/task/update', { task_id: held.id, priority_group: Number(over.id) }));
  }

  return (
    <DndContext
      sensors={useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH))}
      collisionDetection={pointerWithin}
      accessibility={{ announcements: SILENCE }}
      onDragStart={({ active }) => setHeld(active.data.current as Todo)}
      onDragEnd={drop}
      onDragCancel={() => setHeld(undefined)}
    >
      {children}
      <DragOverlay dropAnimation={null}>
        {held && <p className="held-todo one-line">{held.title}</p>}
      </DragOverlay>
    </DndContext>
  );
}
