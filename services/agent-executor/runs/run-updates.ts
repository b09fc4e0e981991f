import type { RunUpdate } from '#contracts/conversation/chat';
import type { ConversationEvent } from '#contracts/conversation/events';
import { contextUpdatesOf } from '../context/context-updates';
import { type EventOfType, shownOf } from '../conversations/run';

/** A position is an event's version and the index of one of its updates, in one number. */
const POSITIONS_PER_EVENT = 1000;
const MAX_SUMMARY_LENGTH = 200;
/** The name on the card that closes a run, and the attempt of text that no model wrote. */
const RECEIPT = 'receipt';
const BY_CODE = 'code';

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

function replyUpdates(replied: EventOfType<'ModelReplied'>): RunUpdate[] {
  const { round, attempt, model, toolCalls } = replied;
  const { text, reasoning } = shownOf(replied);
  return [
    { kind: 'text', channel: 'reasoning', round, attempt, model, text: reasoning },
    { kind: 'text', channel: 'text', round, attempt, model, text },
    ...(toolCalls.length > 0 ? [status('execute', 'executing', `Round ${round}.`)] : []),
    ...toolCalls.map(({ id, ...call }): RunUpdate => ({ kind: 'tool-call', callId: id, ...call })),
  ];
}

function endUpdates({ outcome, error, receipt }: EventOfType<'RunEnded'>): RunUpdate[] {
  const updates: RunUpdate[] = [];
  if (receipt) {
    const card = { callId: RECEIPT, name: RECEIPT, failed: false };
    updates.push({ kind: 'tool-result', ...card, summary: receipt.summary, receipt });
  }
  if (outcome === 'completed') updates.push(status('deliver', 'done', 'Done.'));
  if (outcome === 'cancelled') updates.push(status('interrupt', 'interrupted', 'Cancelled.'));
  return [...updates, { kind: 'end', outcome, error }];
}

export function updatesOf(event: ConversationEvent): RunUpdate[] {
  switch (event.type) {
    case 'MessagePosted':
      return [status('chat', event.resumes ? 'resumed' : 'accepted', 'Message received.')];
    case 'ConfirmationAnswered':
      return [
        event.accepted
          ? status('chat', 'confirmed', 'Accepted.')
          : status('chat', 'rejected', 'Declined.'),
      ];
    case 'InterpreterStoodIn':
      return [status('chat', 'interpreter_stands_in', event.reason)];
    case 'NoticeGiven':
      return [status(event.stage, event.code, event.summary)];
    case 'DraftRepaired':
      return [status('execute', 'draft_repaired', event.clashes.join(' '))];
    case 'ModelReplied':
      return replyUpdates(event);
    case 'RemarkAdded':
      return [
        { kind: 'text', channel: 'text', round: event.round, attempt: BY_CODE, text: event.text },
      ];
    case 'ToolAnswered': {
      const { callId, name, failed, receipt } = event;
      const summary = receipt?.summary ?? event.result.slice(0, MAX_SUMMARY_LENGTH).toWellFormed();
      return [{ kind: 'tool-result', callId, name, failed, summary, receipt }];
    }
    case 'ConfirmationRequested': {
      const { type, title } = event.confirmation;
      return [
        { kind: 'confirm', ...event.confirmation },
        status('confirm', type === 'plan' ? 'plan_confirm' : 'tool_confirm', title),
        status('interrupt', 'confirm', 'Waiting for your accept.'),
      ];
    }
    case 'UserAsked':
      return [
        { kind: 'inquiry', ...event.inquiry },
        status('interrupt', 'ask_user', 'Waiting for your answer.'),
      ];
    case 'RunEnded':
      return endUpdates(event);
    default:
      return contextUpdatesOf(event);
  }
}
