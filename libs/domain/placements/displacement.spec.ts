import { faultsOfImport } from '../history/faults';
import { undoStep } from '../history/reverse-step';
import { EVENT_DEFAULTS } from '../calendar/event-fields';
import { afterCommands, goalAdded, itemAdded, placed, scheduleOf, slot } from '../testing/given';

// Stored when only sections counted: the nurse falls between the item's two, and was not in its way.
const nurse = {
  ...EVENT_DEFAULTS,
  id: 1,
  title: 'Nurse',
  start: '2026-03-03T09:45:00',
  end: '2026-03-03T10:10:00',
};
const stored = scheduleOf(goalAdded(1), itemAdded(1), placed(1, slot(1, 2, 2, 3)), {
  type: 'CalendarEventAdded',
  event: nurse,
});
const withEvent = (start, end) =>
  afterCommands(stored, [
    {
      type: 'AddEvent',
      fields: { title: 'Call', start: `2026-03-03T${start}`, end: `2026-03-03T${end}` },
    },
  ]);

describe('an item that was stored over an event between its sections', () => {
  it('is no fault of an import', () => {
    expect(faultsOfImport(stored)).toEqual([]);
  });

  it('stays through a change elsewhere, which can be undone', () => {
    const after = withEvent('11:00', '12:00');
    expect(after.placements).toEqual(stored.placements);
    expect(undoStep(after, 1, { before: stored, after })).toMatchObject([
      { type: 'StepUndone' },
      { type: 'CalendarEventRemoved' },
    ]);
  });

  it('is displaced by what is newly put over it, and comes back with the undo', () => {
    const after = withEvent('10:59', '12:00');
    expect(after.placements).toEqual({});
    expect(undoStep(after, 1, { before: stored, after })).toContainEqual(
      expect.objectContaining({ type: 'ItemPlaced' }),
    );
  });
});
