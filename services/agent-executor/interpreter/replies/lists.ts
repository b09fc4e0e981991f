import { itemOf } from '#domain/schedule';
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
