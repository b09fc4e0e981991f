import { afterEvents } from '../evolve';
import {
  goalAdded,
  courseAdded,
  itemAdded,
  placed,
  refusalOf,
  scheduleOf,
  slot,
} from '../testing/given';
import { changesBetween, summaryOf } from './changes';
import { undoStep } from './reverse-step';

const [essay, quiz] = [1, 2];
const start = [goalAdded(1), itemAdded(essay), itemAdded(quiz), placed(essay, slot(1, 1, 1))];
const at = (...where) => ({ termId: 1, ...slot(...where) });
const moved = (itemId, from, to) => ({ type: 'ItemMoved', itemId, from, to });
const essayToTuesday = moved(essay, at(1, 1, 1), at(1, 2, 1));

function undoing(step, ...later) {
  const states = { before: scheduleOf(...start), after: scheduleOf(...start, step) };
  const present = afterEvents(states.after, later);
  return () => undoStep(present, 9, states);
}

it('reverses a step and leaves a later change that is not in its way', () => {
  expect(undoing(essayToTuesday, placed(quiz, slot(1, 3, 1)))()).toEqual([
    { type: 'StepUndone', stepId: 9 },
    moved(essay, at(1, 2, 1), at(1, 1, 1)),
  ]);
});

it('has only to take note where a later change has done the same', () => {
  const back = moved(essay, at(1, 2, 1), at(1, 1, 1));
  expect(undoing(essayToTuesday, back)()).toEqual([{ type: 'StepUndone', stepId: 9 }]);
});

it.each([
  [
    'a course at the old place',
    essayToTuesday,
    courseAdded(1, [1, 1, 2, 3]),
    'would overlap "Course 1"',
  ],
  [
    'another move',
    essayToTuesday,
    moved(essay, at(1, 2, 1), at(1, 3, 1)),
    '"Item 1" has changed since',
  ],
  [
    'an item added to the goal',
    goalAdded(2),
    itemAdded(3, { classId: 2 }),
    '"Item 3" would have no goal',
  ],
  ['the item being placed', itemAdded(3), placed(3, slot(1, 4, 1)), '"Item 3" would be gone'],
])('refuses for %s, and names it', (_obstacle, step, later, reason) => {
  expect(refusalOf(undoing(step, later))).toMatchObject({
    code: 'conflict',
    message: expect.stringContaining(reason),
  });
});

it('tells a step in words', () => {
  const changes = changesBetween(scheduleOf(), scheduleOf(...start));
  expect(summaryOf(changes)).toBe('Added goal "Class 1", added 2 items, placed item "Item 1"');
  expect(changes.at(-1)).toMatchObject({ entity: 'placement', to: '2026-03-02, sections 1-2' });
});

describe('an older plan', () => {
  const plan = {
    before: scheduleOf(...start),
    after: scheduleOf(...start, essayToTuesday, placed(quiz, slot(1, 3, 1))),
  };
  const done = { type: 'ItemMarked', itemId: essay, progress: 'done' };
  const held = [{ task_id: essay, date: slot(1, 2, 1).date, start_section: 1 }];
  const pinned = {
    type: 'RuleAdded',
    rule: { id: 1, words: '', rule: { kind: 'pin', task_ids: [essay], held } },
  };

  it.each([done, pinned])('is undone around an item that had $type since', (later) => {
    expect(undoStep(afterEvents(plan.after, [later]), 9, plan)).toEqual([
      { type: 'StepUndone', stepId: 9 },
      { type: 'ItemUnplaced', itemId: quiz, from: at(1, 3, 1) },
    ]);
  });

  it('is refused if it moved nothing else', () => {
    expect(refusalOf(undoing(essayToTuesday, done)).message).toContain('done or pinned since');
  });

  it('takes its own pin with it', () => {
    const withPin = { ...plan, after: afterEvents(plan.after, [pinned]) };

    expect(afterEvents(withPin.after, undoStep(withPin.after, 9, withPin))).toMatchObject({
      placements: plan.before.placements,
    });
  });
});
