import { useDroppable } from '@dnd-kit/core';
import type { MouseEvent, ReactNode } from 'react';
import type { StudyItem } from '../data/api';
import { useTerm } from '../data/term';
import { openEventForm } from '../reminders/event-form';
import { cssVariables } from '../ui/layout';
import type { Slot } from './blocks';
import { type Place, useExplanation } from './moves';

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
export function Objection({ item, slot }: { item: StudyItem; slot: Slot }): ReactNode {
  const { data } = useExplanation(item, { date: slot.date, start_section: slot.section_from });
  return (
    data && (
      <p className="objection notice error" role="alert">
        {data.reasons[0]}
      </p>
    )
  );
}
