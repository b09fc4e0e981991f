import { useDroppable } from '@dnd-kit/core';
import type { MouseEvent, ReactNode } from 'react';
import type { Draft, StudyItem } from '../data/api';
import { useGet } from '../data/queries';
import { useTerm } from '../data/term';
import { openEventForm } from '../reminders/event-form';
import { cssVariables } from '../ui/layout';
import type { Slot } from './blocks';
import type { Place } from './moves';

interface DayGroundProps {
  date: string;
  /** Where the block in hand may go, in the whole week. */
  places?: Place[];
  target?: Slot;
  isRefused?: boolean;
}

/** Takes a dropped block, and lights the sections that the block may fill. */
export function DayGround({ date, places = [], target, isRefused }: DayGroundProps): ReactNode {
  const { sections } = useTerm();
  const { setNodeRef } = useDroppable({ id: date });
  const isOpen = (section: number): boolean =>
    places.some(
      (place) =>
        place.date === date && place.start_section <= section && section <= place.end_section,
    );

  function addEvent({ currentTarget, nativeEvent }: MouseEvent): void {
    const row = Math.floor((nativeEvent.offsetY / currentTarget.clientHeight) * sections.length);
    openEventForm({ date, time: sections[row]?.start });
  }

  return (
    <div ref={setNodeRef} className="ground" onDoubleClick={addEvent}>
      {sections.map(
        ({ start }, top) =>
          isOpen(top + 1) && (
            <div key={start} className="open-section" style={cssVariables({ top, rows: 1 })} />
          ),
      )}
      {target?.date === date && (
        <div
          className="landing"
          data-refused={isRefused}
          style={cssVariables({
            top: target.section_from - 1,
            rows: target.section_to - target.section_from + 1,
          })}
        />
      )}
    </div>
  );
}

/** Why the block in hand cannot go where it hovers. */
export function Objection({
  item,
  slot,
  draft,
}: {
  item: StudyItem;
  slot: Slot;
  draft?: Draft;
}): ReactNode {
  const { data } = useGet('/planning/explain', {
    task_item_id: item.task_item_id,
    date: slot.date,
    start_section: slot.section_from,
    conversation_id: draft?.conversation_id,
  });
  return (
    data && (
      <p className="objection notice error" role="alert">
        {data.reasons[0]}
      </p>
    )
  );
}
