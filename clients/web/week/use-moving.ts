import type { CalendarOptions, EventApi } from '@fullcalendar/react';
import { type KeyboardEvent, useEffect, useSyncExternalStore } from 'react';
import { DAY_MINUTES, dateOfMinute, minutesOf, type Span } from '#time/span';
import type { Agenda, Draft } from '../data/api';
import { useAction } from '../data/queries';
import { Store } from '../data/store';
import { useTerm } from '../data/term';
import { termIn } from '../time/bells';
import { type Block, isSameSpan } from './blocks';
import { blockOf, spanAt, STEP_MINUTES } from './calendar-events';
import { type Destination, destinationOf, moveBlock } from './moves';

/** A block in sections that is dropped this near to a bell goes to that bell. */
const BELL_PULL_MINUTES = 10;

const KEY_MINUTES: Partial<Record<string, number>> = {
  ArrowUp: -STEP_MINUTES,
  ArrowDown: STEP_MINUTES,
  ArrowLeft: -DAY_MINUTES,
  ArrowRight: DAY_MINUTES,
  PageUp: -7 * DAY_MINUTES,
  PageDown: 7 * DAY_MINUTES,
};

export interface Move {
  block: Block;
  to: Destination;
  /** `sent` lasts until the server has answered. */
  stage: 'dragged' | 'resized' | 'keyed' | 'sent';
}

const current = new Store<Move | undefined>(undefined);

export const cancelMove = (): void => current.set(undefined);

/** A part of the move under way. The whole changes at each step, too often to draw the grid anew. */
export function useMove<Part>(partOf: (move: Move) => Part): Part | undefined {
  return useSyncExternalStore(current.subscribe, () => {
    const move = current.get();
    return move && partOf(move);
  });
}

interface Moving {
  handlers: CalendarOptions;
  onKey: (block: Block, event: KeyboardEvent) => void;
}

/** Shift moves only the end. */
function nudged(span: Span, minutes: number, movesEnd: boolean): Span {
  if (!movesEnd) return { start: span.start + minutes, end: span.end + minutes };
  const resized = { ...span, end: span.end + minutes };
  return Math.abs(minutes) === STEP_MINUTES && minutesOf(resized) >= STEP_MINUTES ? resized : span;
}

/** Moving and resizing a block, by pointer or by keys. `show` brings a date into sight. */
export function useMoving(
  agenda: Agenda,
  draft: Draft | undefined,
  show: (date: string) => void,
): Moving {
  const { mutateAsync } = useAction();
  const { time_zone } = useTerm();
  useEffect(() => cancelMove, []);

  function send(block: Block, to: Destination): void {
    const sent: Move = { block, to, stage: 'sent' };
    current.set(sent);
    const settle = (): void => {
      if (current.get() === sent) cancelMove();
    };
    if (isSameSpan(block.span, to.span)) setTimeout(settle);
    else
      mutateAsync(() =>
        moveBlock(block, to, termIn(agenda, to.place.date)?.time_zone ?? time_zone, draft),
      ).then(settle, settle);
  }

  function drop({ event }: { event: EventApi }): void {
    const block = blockOf(event);
    // The library has moved its own copy. Only the blocks that we give it may show.
    event.remove();
    if (block) send(block, destinationOf(block, spanAt(event), agenda, BELL_PULL_MINUTES));
  }

  function onKey(block: Block, event: KeyboardEvent): void {
    const move = current.get();
    const held = move?.stage === 'keyed' ? move : undefined;
    const minutes = KEY_MINUTES[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || move?.stage === 'sent') return;
    if (minutes) {
      const own = held?.block ?? block;
      const span = nudged(held?.to.span ?? own.span, minutes, event.shiftKey);
      current.set({
        block: own,
        to: { ...destinationOf(own, span, agenda, 0), span },
        stage: 'keyed',
      });
      show(dateOfMinute(span.start));
    } else if (held && event.key === 'Enter') {
      send(held.block, held.to);
    } else if (held && event.key === 'Escape') {
      cancelMove();
      show(dateOfMinute(held.block.span.start));
    } else return;
    event.preventDefault();
  }

  const handlers: CalendarOptions = {
    eventResizableFromStart: true,
    eventLongPressDelay: 300,
    dragRevertDuration: 0,
    // A place that looks taken is allowed too: the server has the last word, and gives its reason.
    eventAllow(target, event) {
      const block = blockOf(event);
      if (!block || target.allDay !== block.isAllDay) return false;
      const span = spanAt(target);
      const stage = minutesOf(span) === minutesOf(block.span) ? 'dragged' : 'resized';
      current.set({ block, to: destinationOf(block, span, agenda, BELL_PULL_MINUTES), stage });
      return true;
    },
    // A finger that only holds a block wants its handles. Lifting it must not count as a tap.
    eventDragStart({ jsEvent: { type, target } }) {
      if (type.startsWith('touch'))
        target?.addEventListener('touchend', (lifted) => lifted.preventDefault(), { once: true });
    },
    eventDragStop: cancelMove,
    eventResizeStop: cancelMove,
    eventDrop: drop,
    // A drop after the page has turned counts as one from another calendar.
    eventReceive: drop,
    eventResize: drop,
  };
  return { handlers, onKey };
}
