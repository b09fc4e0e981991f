import { runChannel, type TextDelta } from '#contracts/conversation/chat';
import type { ModelDelta } from '#llm/model';
import type { Signals } from '#platform/signals/signals';

/** How often the text so far is sent whole, for clients that joined late or missed a delta. */
const KEYFRAME_MS = 1000;

type Reply = Pick<TextDelta, 'round' | 'attempt' | 'afterPosition'>;

/** Passes on the text of one model reply while it is written. */
export function deltaPublisher(
  signals: Signals,
  conversationId: string,
  reply: Reply,
): (delta: ModelDelta) => void {
  const written = { text: '', reasoning: '' };
  let keyframeAt = performance.now() + KEYFRAME_MS;

  return ({ channel, text }) => {
    const isKeyframe = performance.now() >= keyframeAt;
    if (isKeyframe) keyframeAt = performance.now() + KEYFRAME_MS;
    const offset = isKeyframe ? 0 : written[channel].length;
    written[channel] += text;
    const delta: TextDelta = { ...reply, channel, offset, text: written[channel].slice(offset) };
    signals.publish(runChannel(conversationId), JSON.stringify(delta));
  };
}
