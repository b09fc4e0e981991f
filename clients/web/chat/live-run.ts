import type { ChatEvent, ToolCard } from '#client/chat-events';
import { type Phrase, t } from '../i18n/i18n';

export type RunPart =
  | { id: string; kind: 'text' | 'reasoning' | 'note'; text: string }
  | { id: string; kind: 'tool'; tool: ToolCard };

/** Status codes that the student should read; the others only mark stages. */
const NOTES: Partial<Record<string, Phrase>> = {
  retrying: 'The model did not answer at first, and was asked again.',
  interpreter_stands_in: 'The model cannot be reached, so Termwise answers without it.',
  draft_repaired: 'Your calendar had changed, so the draft was planned anew.',
  context_compact_done: 'Earlier messages were shortened to make room.',
};

/** A call that waits for an accept is left out: the question stands for it. */
export function isFinishedStep(part: RunPart): boolean {
  return part.kind === 'note' || (part.kind === 'tool' && part.tool.status !== 'start');
}

export function unfinishedTextOf(parts: RunPart[]): string | undefined {
  const last = parts.at(-1);
  return last?.kind === 'text' ? last.text : undefined;
}

function withPart(parts: RunPart[], part: RunPart): RunPart[] {
  const index = parts.findIndex(({ id }) => id === part.id);
  return index < 0 ? [...parts, part] : parts.with(index, part);
}

/** Receipts, questions and errors are left out: they are shown from the stored reply. */
export function withEvent(parts: RunPart[], event: ChatEvent): RunPart[] {
  switch (event.kind) {
    case 'text':
    case 'reasoning': {
      const earlier = parts.find(({ id }) => id === event.blockId);
      const kept = event.mode === 'append' && earlier && 'text' in earlier ? earlier.text : '';
      return withPart(parts, { id: event.blockId, kind: event.kind, text: kept + event.text });
    }
    case 'tool': {
      if (event.tool.name === 'receipt') return parts;
      const earlier = parts.find(({ id }) => id === event.tool.call_id);
      const tool = { ...(earlier?.kind === 'tool' && earlier.tool), ...event.tool };
      return withPart(parts, { id: tool.call_id, kind: 'tool', tool });
    }
    case 'status': {
      const note = NOTES[event.code];
      return note ? withPart(parts, { id: event.code, kind: 'note', text: t(note) }) : parts;
    }
    default:
      return parts;
  }
}
