import type { TextDelta } from '#contracts/conversation/chat';
import { Refusal } from '#contracts/refusal';

export type TextBlock = Pick<TextDelta, 'round' | 'channel'>;

/** How a client's copy of a block must change. */
export interface TextEdit extends TextBlock {
  mode: 'append' | 'replace';
  text: string;
  model?: string;
}

interface LiveText extends TextBlock {
  attempt: string;
  length: number;
}

const LIVE_TEXT = /^(\d{1,4}):(text|reasoning):([\w.-]{1,40}):(\d{1,9})$/;

/**
 * What a client has seen, and so the id of each frame: its position among the stored updates, and
 * how much it has of the text that is still being written, from which attempt.
 */
export class Cursor {
  private live: LiveText[] = [];

  constructor(public position?: number) {}

  static parse(id: string): Cursor {
    const [position = '', ...blocks] = id.split('~');
    const matches = blocks.map((block) => LIVE_TEXT.exec(block)).filter((match) => match !== null);
    if (!/^\d{1,15}$/.test(position) || matches.length < blocks.length) {
      throw new Refusal('invalid-input', 'Last-Event-ID is not the id of a frame.');
    }
    const cursor = new Cursor(Number(position));
    cursor.live = matches.map(([, round, channel, attempt = '', length]) => ({
      round: Number(round),
      channel: channel as TextBlock['channel'],
      attempt,
      length: Number(length),
    }));
    return cursor;
  }

  toString(): string {
    const blocks = this.live.map(
      ({ round, channel, attempt, length }) => `${round}:${channel}:${attempt}:${length}`,
    );
    return [this.position ?? 0, ...blocks].join('~');
  }

  /** A delta that does not join up with what the client has is left out; the stored text follows. */
  takeDelta({
    round,
    channel,
    attempt,
    offset,
    text,
    model,
  }: Omit<TextDelta, 'afterPosition'>): TextEdit | undefined {
    const shown = this.live.find((block) => block.round === round && block.channel === channel);
    const isStale = shown !== undefined && shown.attempt !== attempt;
    const known = isStale ? 0 : (shown?.length ?? 0);
    const length = offset + text.length;
    if (offset > known || (length <= known && !isStale)) return undefined;

    this.live = [
      ...this.live.filter((block) => block !== shown),
      { round, channel, attempt, length },
    ];
    return {
      round,
      channel,
      model,
      mode: isStale ? 'replace' : 'append',
      text: text.slice(known - offset),
    };
  }

  takeStoredText(stored: Omit<TextDelta, 'afterPosition' | 'offset'>): TextEdit | undefined {
    const edit = this.takeDelta({ ...stored, offset: 0 });
    this.live = this.live.filter(
      ({ round, channel }) => round !== stored.round || channel !== stored.channel,
    );
    return edit;
  }

  /** Takes back one block that was never stored, if the client shows any. */
  withdrawLiveText(): TextEdit | undefined {
    const block = this.live.pop();
    return block && { round: block.round, channel: block.channel, mode: 'replace', text: '' };
  }
}
