import type { ChangeReceipt } from '#contracts/conversation/draft';

export interface ToolCard {
  call_id: string;
  name: string;
  status: 'start' | 'done' | 'failed';
  summary: string;
  arguments_preview?: string;
}

export interface ConfirmationCard {
  interaction_id: string;
  type: 'tool' | 'plan' | 'save';
  title: string;
  summary: string;
}

export interface QuestionCard {
  interaction_id: string;
  options: string[];
}

/** A frame of the chat stream, without its Chat Completions wrapping. */
export type ChatEvent =
  | { kind: 'text' | 'reasoning'; blockId: string; mode: 'append' | 'replace'; text: string }
  | { kind: 'status'; code: string; summary: string }
  | { kind: 'tool'; tool: ToolCard; receipt?: ChangeReceipt }
  | { kind: 'confirm'; confirm: ConfirmationCard }
  | { kind: 'question'; question: QuestionCard }
  | { kind: 'error'; message: string };

interface Frame {
  error?: { message: string };
  choices?: { delta: { content?: string; reasoning_content?: string } }[];
  extra?: {
    kind: string;
    block_id: string;
    display_mode: string;
    status?: { code: string; summary: string };
    tool?: ToolCard;
    receipt?: ChangeReceipt;
    confirm?: ConfirmationCard;
    interrupt?: QuestionCard;
  };
}

/** Gives nothing for a frame that carries nothing to show. */
export function chatEventOf(data: string): ChatEvent | undefined {
  const { error, choices, extra } = JSON.parse(data) as Frame;
  if (error) return { kind: 'error', message: error.message };
  if (!extra) return undefined;
  if (extra.tool) return { kind: 'tool', tool: extra.tool, receipt: extra.receipt };
  if (extra.confirm) return { kind: 'confirm', confirm: extra.confirm };
  if (extra.interrupt) return { kind: 'question', question: extra.interrupt };
  if (extra.status) return { kind: 'status', ...extra.status };

  const delta = choices?.[0]?.delta;
  const mode = extra.display_mode === 'replace' ? 'replace' : 'append';
  const block = { blockId: extra.block_id, mode } as const;
  switch (extra.kind) {
    case 'assistant_text':
      return { kind: 'text', ...block, text: delta?.content ?? '' };
    case 'reasoning_text':
      return { kind: 'reasoning', ...block, text: delta?.reasoning_content ?? '' };
    default:
      return undefined;
  }
}
