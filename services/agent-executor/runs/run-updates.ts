import type { RunUpdate } from '#contracts/conversation/chat';
import type { ConversationEvent } from '#contracts/conversation/events';

/** A position is an event's version and the index of one of its updates, in one number. */
const POSITIONS_PER_EVENT = 1000;
const MAX_SUMMARY_LENGTH = 200;

export const positionOf = (version: number, index: number): number =>
  version * POSITIONS_PER_EVENT + index;
export const positionAfter = (version: number): number => positionOf(version + 1, 0) - 1;
export const versionAt = (position: number): number => Math.floor(position / POSITIONS_PER_EVENT);

const status = (stage: string, code: string, summary: string): RunUpdate => ({
  kind: 'status',
  stage,
  code,
  summary,
});

export function updatesOf(event: ConversationEvent): RunUpdate[] {
  switch (event.type) {
    case 'MessagePosted':
      return [status('chat', 'accepted', 'Message received.')];
    case 'ConfirmationAnswered':
      return [
        event.accepted
          ? status('chat', 'confirmed', 'Accepted.')
          : status('chat', 'rejected', 'Declined.'),
      ];
    case 'ModelReplied': {
      const { round, attempt } = event;
      return [
        { kind: 'text', channel: 'reasoning', round, attempt, text: event.reasoning },
        { kind: 'text', channel: 'text', round, attempt, text: event.text },
        ...event.toolCalls.map(({ id, ...call }) => ({
          kind: 'tool-call' as const,
          callId: id,
          ...call,
        })),
      ];
    }
    case 'ToolAnswered': {
      const { callId, name, failed, receipt } = event;
      const summary = receipt?.summary ?? event.result.slice(0, MAX_SUMMARY_LENGTH).toWellFormed();
      return [{ kind: 'tool-result', callId, name, failed, summary, receipt }];
    }
    case 'ConfirmationRequested': {
      const { interactionId, title, summary } = event.confirmation;
      return [
        { kind: 'confirm', interactionId, title, summary },
        status('confirm', 'tool_confirm', title),
      ];
    }
    case 'RunEnded':
      return event.error
        ? [{ kind: 'error', message: event.error }, { kind: 'end' }]
        : [{ kind: 'end' }];
    default:
      return [];
  }
}
