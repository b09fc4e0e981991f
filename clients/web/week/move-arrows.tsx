import type { ReactNode } from 'react';
import type { AgendaDay, Change } from '../data/api';
import type { Slot } from './blocks';

/** More would hide the week. Each vacated block still names where its item went. */
const MAX_ARROWS = 8;
/** From a block's centre to just inside its edge, in columns. */
const TO_EDGE = 0.45;

interface MoveArrowsProps {
  changes: Change[];
  days: AgendaDay[];
  sections: number;
}

/** An arrow for each drafted move that stays within the week. */
export function MoveArrows({ changes, days, sections }: MoveArrowsProps): ReactNode {
  const columnOf = (slot: Slot): number => days.findIndex(({ date }) => date === slot.date);
  const moves = changes.flatMap(({ task_item_id, from, to }) =>
    from && to && columnOf(from) >= 0 && columnOf(to) >= 0 ? { task_item_id, from, to } : [],
  );
  if (moves.length === 0 || moves.length > MAX_ARROWS) return null;

  /** The point of a block's edge that faces the other block. */
  function edgeOf(slot: Slot, other: Slot): { x: string; y: string } {
    const side = Math.sign(columnOf(other) - columnOf(slot));
    const [top, bottom] = [slot.section_from - 1, slot.section_to];
    const endRow = other.section_from > slot.section_from ? bottom : top;
    const row = side === 0 ? endRow : (top + bottom) / 2;
    const column = columnOf(slot) + 0.5 + side * TO_EDGE;
    return { x: `${(column / days.length) * 100}%`, y: `${(row / sections) * 100}%` };
  }

  return (
    <svg className="move-arrows" aria-hidden>
      <marker
        id="arrowhead"
        viewBox="0 0 6 6"
        refX={5}
        refY={3}
        markerWidth={6}
        markerHeight={6}
        orient="auto"
      >
        <path d="M0 0 6 3 0 6z" />
      </marker>
      {moves.map(({ task_item_id, from, to }) => {
        const [tail, head] = [edgeOf(from, to), edgeOf(to, from)];
        return (
          <line
            key={task_item_id}
            x1={tail.x}
            y1={tail.y}
            x2={head.x}
            y2={head.y}
            markerEnd="url(#arrowhead)"
          />
        );
      })}
    </svg>
  );
}
