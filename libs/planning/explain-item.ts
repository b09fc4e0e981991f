import type { Language } from '#contracts/language';
import type { Explanation, LegalPlace } from '#contracts/planning/insight';
import { Refusal } from '#contracts/refusal';
import type { LocalDate } from '#contracts/values';
import { Layout } from '#planner/explain/layout';
import { whyHere, whyNowhere } from '#planner/explain/why-here';
import { type Answer, openStarts, whyNotAt, whyNotOn } from '#planner/explain/why-not';
import { Model } from '#planner/model';
import { sectionsIn } from '#planner/sections';
import type { Task } from '#planner/task';
import { range } from '#collections';
import { currentTerm, itemOf, type Schedule } from '#domain/schedule';
import { dateOf, holdsDate } from '#domain/time/grid';
import { bindingRules, daysOffRule } from './binding-rules';
import { anchorOf, type Circumstances } from './check-changes';
import { problemOf, sectionsNeeded } from './problem-of';

export interface Question {
  itemId: number;
  date?: LocalDate;
  startSection?: number;
  language?: Language;
}

/** Days off bind the planner and not the student, so here they are a preference. */
function layoutAround(
  schedule: Schedule,
  { itemId, language }: Question,
  { now }: Circumstances,
): [Layout, Task] {
  const { name } = itemOf(schedule, itemId);
  const term = currentTerm(schedule);
  const binding = bindingRules(schedule);
  const daysOff = daysOffRule(schedule, term, binding).map(({ rule, source }) => ({
    rule: { ...rule, soft: true } as typeof rule,
    source,
  }));
  const { problem } = problemOf(schedule, {
    term,
    now,
    rules: [...binding, ...daysOff],
    language,
    roleOf: () => 'movable',
  });
  const layout = new Layout(new Model(problem));
  const task = layout.model.task(itemId);
  if (!task) throw new Refusal('outside-term', `"${name}" is placed in another term.`);
  return [layout, task];
}

function answerTo(schedule: Schedule, question: Question, circumstances: Circumstances): Answer {
  const { itemId, date, startSection, language } = question;
  const [layout, task] = layoutAround(schedule, question, circumstances);
  const { grid, phrases } = layout.model;
  const slot = schedule.placements[itemId];
  const anchor = anchorOf(schedule, itemId, circumstances.now, language);
  const isOwnPlace =
    !date || (date === slot?.date && (startSection ?? slot.startSection) === slot.startSection);

  if (anchor) {
    const reasons = [phrases.here.anchored(anchor)];
    return { allowed: isOwnPlace, in_the_way: isOwnPlace ? [] : [anchor], reasons };
  }
  if (isOwnPlace) {
    if (schedule.progress[itemId] !== 'missed') return (slot ? whyHere : whyNowhere)(layout, task);
    return { allowed: true, in_the_way: [], reasons: [phrases.here.missed] };
  }
  if (!startSection) return whyNotOn(layout, task, grid.dayOn(date));
  return whyNotAt(layout, task, grid.spotOf({ date, start_section: startSection }));
}

function checkQuestion(schedule: Schedule, { itemId, date, startSection }: Question): void {
  const term = currentTerm(schedule);
  const length = sectionsNeeded(schedule, itemOf(schedule, itemId));
  if (startSection && !date)
    throw new Refusal('invalid-input', 'date: give it with start_section.');
  if (date && !holdsDate(term, date)) {
    throw new Refusal('outside-term', `date: ${date} is not in the current term.`);
  }
  if (startSection && startSection + length - 1 > term.sections.length) {
    const message = `start_section: the item takes ${length} sections, and the day has ${term.sections.length}.`;
    throw new Refusal('invalid-section', message);
  }
}

/** "Why here?", or with a date, "why not there?". */
export function explainItem(
  schedule: Schedule,
  question: Question,
  circumstances: Circumstances,
): Explanation {
  checkQuestion(schedule, question);
  const { id, name } = itemOf(schedule, question.itemId);
  const { date, startSection } = question.date ? question : (schedule.placements[id] ?? {});
  return {
    task_item_id: id,
    name,
    position: date && startSection ? { date, start_section: startSection } : null,
    ...answerTo(schedule, question, circumstances),
  };
}

/** Every place in a week to which the item may be moved by hand. */
export function legalPlaces(
  schedule: Schedule,
  { itemId, week }: { itemId: number; week: number },
  circumstances: Circumstances,
): LegalPlace[] {
  const term = currentTerm(schedule);
  if (week > term.weeks)
    throw new Refusal('invalid-week', `week: the term has ${term.weeks} weeks.`);
  const [layout, task] = layoutAround(schedule, { itemId }, circumstances);
  if (anchorOf(schedule, itemId, circumstances.now)) return [];

  return range(1, 7).flatMap((dayOfWeek) => {
    const date = dateOf(term, week, dayOfWeek);
    const { byHand, preferred } = openStarts(layout, task, layout.model.grid.dayOn(date));
    return sectionsIn(byHand)
      .map((section) => ({
        date,
        day_of_week: dayOfWeek,
        start_section: section,
        end_section: section + task.length - 1,
        preferred: sectionsIn(preferred).includes(section),
      }))
      .filter(({ end_section }) => end_section <= term.sections.length);
  });
}
