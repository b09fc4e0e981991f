import { Refusal } from '#contracts/refusal';
import type { FeedPosition } from '#contracts/reminders/live-feed';

export const idOf = ({ schedule, todos, inbox }: FeedPosition): string =>
  `${schedule}.${todos}.${inbox}`;

export function positionOf(id: string): FeedPosition {
  const match = /^(\d{1,15})\.(\d{1,15})\.(\d{1,15})$/.exec(id);
  if (!match) throw new Refusal('invalid-input', 'Last-Event-ID: this is no id of the live feed.');
  return { schedule: Number(match[1]), todos: Number(match[2]), inbox: Number(match[3]) };
}
