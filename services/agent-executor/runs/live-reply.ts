import { randomBytes } from 'node:crypto';
import { runChannel, type TextDelta } from '#contracts/conversation/chat';
import type { ModelDelta } from '#llm/model';
import type { Signals } from '#platform/signals/signals';
import { positionAfter } from './run-updates';

/** How often the text so far is sent whole, for clients that joined late or missed a delta. */
const KEYFRAME_MS = 1000;

export interface ReplyHead {
  round: number;
  model: string;
  preface: string;
  hidesReasoning: boolean;
}

/** One attempt at a model's reply, whose text is passed on while it is written. */
export class LiveReply {
  readonly attempt = randomBytes(4).toString('hex');
  private readonly written = { text: '', reasoning: '' };
  private readonly beganAt = performance.now();
  private keyframeAt = this.beganAt + KEYFRAME_MS;
  private reasonedUntil = this.beganAt;

  constructor(
    private readonly signals: Signals,
    private readonly conversation: { id: string; version: number },
    private readonly head: ReplyHead,
  ) {}

  get durations(): { durationMs: number; reasoningMs: number } {
    return {
      durationMs: Math.round(performance.now() - this.beganAt),
      reasoningMs: Math.round(this.reasonedUntil - this.beganAt),
    };
  }

  add({ channel, text }: ModelDelta): void {
    const { round, model, preface, hidesReasoning } = this.head;
    const now = performance.now();
    if (channel === 'reasoning') this.reasonedUntil = now;
    if (channel === 'reasoning' && hidesReasoning) return;

    const isKeyframe = now >= this.keyframeAt;
    if (isKeyframe) this.keyframeAt = now + KEYFRAME_MS;
    const offset = isKeyframe ? 0 : this.written[channel].length;
    this.written[channel] ||= channel === 'text' ? preface : '';
    this.written[channel] += text;

    const delta: TextDelta = {
      round,
      model,
      channel,
      offset,
      attempt: this.attempt,
      afterPosition: positionAfter(this.conversation.version),
      text: this.written[channel].slice(offset),
    };
    this.signals.publish(runChannel(this.conversation.id), JSON.stringify(delta));
  }
}
