import { itemOf } from '#domain/schedule';
import type { AgendaLine, AgendaResult } from '../../tools/study/get-agenda.tool';
import type { Scene } from '../scene';
import { bullets, plain } from './markdown';

const MAX_LISTED_ITEMS = 20;

export function placeOfItem(itemId: number, { setting: { schedule }, words }: Scene): string {
  const at = schedule.placements[itemId];
  const place = at
    ? `${words.day(at.date)} ${words.sections(`${at.startSection}-${at.endSection}`)}`
    : words.notPlaced;
  return `${plain(itemOf(schedule, itemId).name)}: ${place}`;
}

export function listPlaces(itemIds: number[], scene: Scene): string {
  const lines = itemIds.slice(0, MAX_LISTED_ITEMS).map((id) => placeOfItem(id, scene));
  const hidden = itemIds.length - lines.length;
  if (lines.length === 0) return scene.words.nothingToPlan;
  return bullets(hidden > 0 ? [...lines, scene.words.more(hidden)] : lines);
}

export function listRules({ situation: { saved, draft }, words }: Scene): string {
  const lines = Object.values(draft.schedule.rules).map(({ id, rule }) => {
    const text = words.rule(rule, draft.schedule);
    return id in saved.rules ? `${text} (${words.standing})` : text;
  });
  return lines.length > 0 ? bullets(lines) : words.noRules;
}

/** The tool gives a stretch of whole days, of which the student may have asked for a part. */
export function listAgenda(
  { days, has_unsaved_changes: isDraft }: AgendaResult,
  { intents, words }: Scene,
): string[] {
  const asked = intents.find((intent) => intent.kind === 'agenda');
  const isAskedFor = ({ sections }: AgendaLine): boolean => {
    const [first = 0, last = 0] = sections.split('-').map(Number);
    return asked?.sections?.some((section) => first <= section && section <= last) ?? true;
  };
  const paragraphs = days
    .filter(({ date }) => asked?.dates.includes(date) ?? true)
    .map(({ date, entries }) => {
      const lines = entries
        .filter(isAskedFor)
        .map(({ time, name, location = '' }) => plain(`${time} ${name} ${location}`).trim());
      return lines.length > 0
        ? `**${words.day(date)}**\n\n${bullets(lines)}`
        : `**${words.day(date)}**: ${words.freeDay}`;
    });
  return isDraft ? [...paragraphs, words.fromDraft] : paragraphs;
}
