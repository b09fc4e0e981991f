import type { ReactNode } from 'react';
import { DAY_MINUTES, minutesOf, type Span } from '#time/span';

// Lengths are in hundredths of a column across and in minutes down, from the corner of the place
// that is left. Chromium smears a stroke whose two units differ much more than these.
const COLUMN = 100;
const TO_SIDE = 48;
const TO_START = 30;
const HEAD = { length: 5.5, spread: 5 };

const columnOf = ({ start }: Span): number => Math.floor(start / DAY_MINUTES);

/** Points from one day to another. It bends into its target's side, clear of most names. */
export function MoveArrow({ from, to }: { from: Span; to: Span }): ReactNode {
  const columns = columnOf(to) - columnOf(from);
  if (columns === 0) return null;
  const direction = Math.sign(columns);
  const tail = { x: COLUMN / 2 + direction * TO_START, y: minutesOf(from) / 2 };
  const tip = {
    x: (columns + 0.5) * COLUMN - direction * TO_SIDE,
    y: to.start - columns * DAY_MINUTES - from.start + minutesOf(to) / 2,
  };
  const back = tip.x - direction * HEAD.length;
  const shaft = `M${tail.x} ${tail.y} Q${tail.x} ${tip.y} ${tip.x} ${tip.y}`;
  const head = `M${back} ${tip.y - HEAD.spread} L${tip.x} ${tip.y} L${back} ${tip.y + HEAD.spread}`;
  return (
    <svg
      className="move-arrow"
      viewBox={`0 0 ${COLUMN} ${minutesOf(from)}`}
      preserveAspectRatio="none"
    >
      <path d={`${shaft} ${head}`} />
    </svg>
  );
}
