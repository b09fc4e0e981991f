import type { RunUpdate } from '#contracts/conversation/chat';
import type { TextEdit } from './cursor';

const MAX_PREVIEW_LENGTH = 500;

/** The same in every frame of one response. */
export interface FrameHead {
  id: string;
  created: number;
  model: string;
}

type Card = Exclude<RunUpdate, { kind: 'text' | 'error' | 'end' }>;

function chunk(
  head: FrameHead,
  delta: object,
  extra: object,
  finishReason: string | null = null,
): object {
  return {
    ...head,
    object: 'chat.completion.chunk',
    choices: [{ index: 0, delta, finish_reason: finishReason }],
    extra,
  };
}

export function textFrame(head: FrameHead, { round, channel, mode, text }: TextEdit): object {
  const [kind, block, delta] =
    channel === 'text'
      ? ['assistant_text', 'speak', { role: 'assistant', content: text }]
      : ['reasoning_text', 'think', { reasoning_content: text }];
  return chunk(head, delta, {
    kind,
    block_id: `round${round}.${block}`,
    stage: 'execute',
    display_mode: mode,
  });
}

export function cardFrame(head: FrameHead, update: Card): object {
  const card = (kind: string, stage: string, delta: object, payload: object): object =>
    chunk(head, delta, {
      kind,
      block_id: `${stage}.status`,
      stage,
      display_mode: 'card',
      ...payload,
    });

  switch (update.kind) {
    case 'status': {
      const { stage, code, summary } = update;
      return card(
        'status',
        stage,
        { reasoning_content: `阶段：${stage}\n${summary}` },
        { status: { code, summary } },
      );
    }
    case 'tool-call': {
      const { callId, name } = update;
      const preview = update.arguments.slice(0, MAX_PREVIEW_LENGTH).toWellFormed();
      const tool = {
        call_id: callId,
        name,
        status: 'start',
        summary: name,
        arguments_preview: preview,
      };
      return card('tool_call', 'execute', { reasoning_content: name }, { tool });
    }
    case 'tool-result': {
      const { callId, name, failed, summary, receipt } = update;
      const tool = { call_id: callId, name, status: failed ? 'failed' : 'done', summary };
      return card('tool_result', 'execute', { reasoning_content: summary }, { tool, receipt });
    }
    case 'confirm': {
      const { interactionId, title, summary } = update;
      const confirm = { interaction_id: interactionId, title, summary };
      return card('confirm_request', 'confirm', { content: `${title}\n${summary}` }, { confirm });
    }
  }
}

export function finishFrame(head: FrameHead): object {
  return chunk(
    head,
    {},
    { kind: 'finish', block_id: 'deliver.status', stage: 'deliver', display_mode: 'replace' },
    'stop',
  );
}

export function errorFrame(message: string, code?: string): object {
  return { error: { message, type: 'server_error', code } };
}
