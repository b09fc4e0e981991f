import type { ReactNode } from 'react';
import type { AgendaDay, Change } from '../data/api';
import type { Slot } from './blocks';

/** More would hide the week. Each vacated block still names where its item went. */
const MAX_ARROWS = 8;

// Lengths are in columns across and in sections down.
const TO_SIDE = 0.42;
const TO_START = 0.15;
const HEAD = { length: 0.055, spread: 0.08 };

type Placed = Slot & { column: number };

const middleOf = ({ section_from, section_to }: Slot): number =>
  (section_from - 1 + section_to) / 2;

/** Bends into the side of its target, which keeps it clear of most names. */
function pathOf(from: Placed, to: Placed): string {
  const direction = Math.sign(to.column - from.column);
  const tail = { x: from.column + 0.5 + direction * TO_START, y: middleOf(from) };
  const tip = { x: to.column + 0.5 - direction * TO_SIDE, y: middleOf(to) };
  const back = tip.x - direction * HEAD.length;
  const shaft = `M${tail.x} ${tail.y} Q${tail.x} ${tip.y} ${tip.x} ${tip.y}`;
  const head = `M${back} ${tip.y - HEAD.spread} L${tip.x} ${tip.y} L${back} ${tip.y + HEAD.spread}`;
  return `${shaft} ${head}`;
}

interface MoveArrowsProps {
  changes: Change[];
  days: AgendaDay[];
  sections: number;
}

/** An arrow for each drafted move from one day of the week to another. */
export function MoveArrows({ changes, days, sections }: MoveArrowsProps): ReactNode {
  function placed(slot: Slot | null): Placed | undefined {
    const column = days.findIndex(({ date }) => date === slot?.date);
    return slot && column >= 0 ? { ...slot, column } : undefined;
  }
  const paths = changes.flatMap((change) => {
    const [from, to] = [placed(change.from), placed(change.to)];
    return from && to && from.column !== to.column ? pathOf(from, to) : [];
  });
  if (paths.length === 0 || paths.length > MAX_ARROWS) return null;

  return (
    <svg
      className="move-arrows"
      viewBox={`0 0 ${days.length} ${sections}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      <path d={paths.join(' ')} />
    </svg>
  );
}
