import type { RunUpdate } from '#contracts/conversation/chat';
import type { RunError, RunOutcome } from '#contracts/conversation/run-events';
import type { TextEdit } from './cursor';

const MAX_PREVIEW_LENGTH = 500;

/** The same in every frame of one response. */
export interface FrameHead {
  id: string;
  created: number;
  model: string;
}

type Card = Exclude<RunUpdate, { kind: 'text' | 'end' }>;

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

export function textFrame(
  head: FrameHead,
  { round, channel, mode, text, model }: TextEdit,
): object {
  const [kind, block, delta] =
    channel === 'text'
      ? ['assistant_text', 'speak', { role: 'assistant', content: text }]
      : ['reasoning_text', 'think', { reasoning_content: text }];
  return chunk(head, delta, {
    kind,
    block_id: `round${round}.${block}`,
    stage: 'execute',
    display_mode: mode,
    answered_by: model,
  });
}

export function cardFrame(head: FrameHead, update: Card): object {
  const card = (kind: string, stage: string, delta: object, payload: object): object =>
    chunk(head, delta, {
      kind,
      block_id: `${stage.startsWith('compact_') ? 'execute' : stage}.status`,
      stage,
      display_mode: 'card',
      ...payload,
    });

  switch (update.kind) {
    case 'status': {
      const { stage, code, summary, tokens } = update;
      return card(
        'status',
        stage,
        { reasoning_content: `阶段：${stage}\n${summary}` },
        { status: { code, summary, tokens_before: tokens?.before, tokens_after: tokens?.after } },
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
      const { interactionId, type, title, summary, draftRevision: revision } = update;
      const confirm = { interaction_id: interactionId, type, title, summary, revision };
      return card('confirm_request', 'confirm', { content: `${title}\n${summary}` }, { confirm });
    }
    case 'inquiry': {
      // The question has gone out as text, which is all that older clients show.
      const { interactionId, question: summary, options } = update;
      const interrupt = { interaction_id: interactionId, type: 'ask_user', summary, options };
      return card('interrupt', 'interrupt', {}, { interrupt });
    }
  }
}

export function finishFrame(head: FrameHead, outcome: RunOutcome): object {
  return chunk(
    head,
    {},
    {
      kind: 'finish',
      block_id: 'deliver.status',
      stage: 'deliver',
      display_mode: 'replace',
      outcome,
    },
    'stop',
  );
}

export function errorFrame({ message, code, cause }: RunError): object {
  return { error: { message, type: 'server_error', code, cause } };
}
