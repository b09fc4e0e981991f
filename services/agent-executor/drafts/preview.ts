import { range } from '#collections';
import type { PreviewEntry } from '#contracts/conversation/draft';
import type { Language } from '#contracts/language';
import type { Cause } from '#contracts/words/causes';
import { wordCause } from '#contracts/words/refusals';
import { placeOf } from '#domain/drafts/receipt';
import { currentTerm, goalOf } from '#domain/schedule';
import { addDays } from '#time/dates';
import { sectionsOverlap } from '#time/slots';
import { timesOf } from '#time/span';
import { occupantsOn } from './section-occupants';
import type { Situation } from './situation';

const MAX_CLASHES_NAMED = 10;

/** Every placed item of the term, and the courses within the dates of the conversation's goals. */
export function previewEntries({
  draft: { schedule, changes },
  goalIds,
}: Situation): PreviewEntry[] {
  const term = currentTerm(schedule);
  const goals = goalIds.map((id) => goalOf(schedule, id));
  const changedIds = new Set(changes.map(({ itemId }) => itemId));
  // None is shown, and laying them out is most of the cost.
  const withoutEvents = { ...schedule, calendarEvents: {} };

  return range(0, term.weeks * 7 - 1).flatMap((day) => {
    const date = addDays(term.startDate, day);
    const showsCourses = goals.some(
      ({ startDate, endDate }) => startDate <= date && date <= endDate,
    );
    const occupants = occupantsOn(withoutEvents, date);

    return occupants
      .filter(({ kind }) => kind === 'item' || (kind === 'lesson' && showsCourses))
      .map((occupant): PreviewEntry => {
        const { itemId, name, embeddable } = occupant;
        const { date: _, ...place } = placeOf(schedule, {
          ...occupant,
          date,
          times: timesOf(occupant.span),
        });
        const isSuggested = itemId !== undefined && changedIds.has(itemId);
        const isVacant =
          embeddable &&
          !occupants.some((other) => other.itemId && sectionsOverlap(other, occupant));
        return {
          ...place,
          name,
          type: itemId ? 'task' : 'course',
          status: isSuggested ? 'suggested' : 'existing',
          task_item_id: itemId,
          event_id: isSuggested ? undefined : occupant.eventId,
          can_be_embedded: embeddable || undefined,
          block_for_suggested: !isVacant || undefined,
        };
      });
  });
}

export function clashesOf({ draft }: Pick<Situation, 'draft'>): string[] {
  const clashes = draft.overtaken.map(({ reason }) => reason);
  const unnamed = clashes.length - MAX_CLASHES_NAMED;
  return unnamed > 0 ? [...clashes.slice(0, MAX_CLASHES_NAMED), `And ${unnamed} more.`] : clashes;
}

/** The same for a student, who needs only to know what has to be planned again. */
export function wordClashes({ draft }: Pick<Situation, 'draft'>, language: Language): string[] {
  const causes = draft.overtaken.slice(0, MAX_CLASHES_NAMED).map(({ itemId }): Cause => {
    const item = itemId && draft.schedule.items[itemId];
    return item
      ? { code: 'move-overtaken', values: { name: item.name } }
      : { code: 'edit-overtaken' };
  });
  return [...new Set(causes.map((cause) => wordCause(cause, language)))];
}
