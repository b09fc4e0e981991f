import type { ReactNode } from 'react';
import type { AgendaDay, Change } from '../data/api';
import type { Slot } from './blocks';

/** More would hide the week. Each vacated block still names where its item went. */
const MAX_ARROWS = 8;
/** How far from a block's centre an arrow ends, as a share of the block's size. */
const REACH = 0.3;

interface MoveArrowsProps {
  changes: Change[];
  days: AgendaDay[];
  sections: number;
}

/** An arrow for each drafted move that stays within the week. */
export function MoveArrows({ changes, days, sections }: MoveArrowsProps): ReactNode {
  const columnOf = (slot: Slot): number => days.findIndex(({ date }) => date === slot.date);
  const middleOf = (slot: Slot): number => (slot.section_from - 1 + slot.section_to) / 2;
  const moves = changes.flatMap(({ task_item_id, from, to }) =>
    from && to && columnOf(from) >= 0 && columnOf(to) >= 0 ? { task_item_id, from, to } : [],
  );
  if (moves.length === 0 || moves.length > MAX_ARROWS) return null;

  /** A point in one block, on the line from its centre to the other's. */
  function endIn(slot: Slot, other: Slot): { x: string; y: string } {
    const across = columnOf(other) - columnOf(slot);
    const down = middleOf(other) - middleOf(slot);
    const height = slot.section_to - slot.section_from + 1;
    const share = REACH / Math.max(1, Math.abs(across), Math.abs(down) / height);
    const column = columnOf(slot) + 0.5 + share * across;
    const row = middleOf(slot) + share * down;
    return { x: `${(column / days.length) * 100}%`, y: `${(row / sections) * 100}%` };
  }

  return (
    <svg className="move-arrows" aria-hidden>
      <marker
        id="arrowhead"
        viewBox="0 0 6 6"
        refX={5}
        refY={3}
        markerWidth={5}
        markerHeight={5}
        orient="auto"
      >
        <path d="M0 0 6 3 0 6z" />
      </marker>
      {moves.map(({ task_item_id, from, to }) => {
        const [tail, head] = [endIn(from, to), endIn(to, from)];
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
