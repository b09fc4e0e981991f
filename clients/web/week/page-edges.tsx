import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';

const REST_MS = 700;

type Direction = -1 | 0 | 1;

/** Shown during a drag. A block that rests on either edge turns the page. */
export function PageEdges({ onTurn }: { onTurn: (direction: number) => void }): ReactNode {
  const back = useRef<HTMLDivElement>(null);
  const forward = useRef<HTMLDivElement>(null);
  const [direction, setDirection] = useState<Direction>(0);
  // The next turn waits for the pointer to stir, so that pages never run away.
  const turn = useEffectEvent(() => {
    onTurn(direction);
    setDirection(0);
  });

  // The edges take no pointer events, since the library drops only where the grid is on top.
  useEffect(() => {
    function follow({ clientX }: PointerEvent): void {
      if (clientX <= (back.current?.getBoundingClientRect().right ?? 0)) setDirection(-1);
      else
        setDirection(
          clientX >= (forward.current?.getBoundingClientRect().left ?? Infinity) ? 1 : 0,
        );
    }
    addEventListener('pointermove', follow);
    return () => removeEventListener('pointermove', follow);
  }, []);

  useEffect(() => {
    const timer = direction === 0 ? undefined : setTimeout(turn, REST_MS);
    return () => clearTimeout(timer);
  }, [direction]);

  return (
    <>
      <div ref={back} className="page-edge back" data-active={direction < 0}>
        <ChevronLeft aria-hidden />
      </div>
      <div ref={forward} className="page-edge forward" data-active={direction > 0}>
        <ChevronRight aria-hidden />
      </div>
    </>
  );
}
