import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { ApiError } from './api-error';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 10_000;
const MAX_FAILURES_IN_A_ROW = 20;
/** The server sends a heartbeat every 5 seconds, so this much silence is a dead connection. */
const MAX_SILENCE_MS = 20_000;

export interface StreamOptions {
  /** Ends the stream quietly. */
  signal?: AbortSignal;
  /** Resumes after this event. */
  lastEventId?: string;
  /** Told whenever the connection is made or lost. */
  onConnection?: (isConnected: boolean) => void;
}

type Connect = (headers: Record<string, string>) => Promise<Response>;

function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, ms);
    signal?.addEventListener('abort', finish);
  });
}

/** The whole events of one response. A broken or silent connection simply ends them. */
async function* eventsOf(
  body: ReadableStream<Uint8Array>,
  onBytes: () => void,
): AsyncGenerator<EventSourceMessage> {
  const parsed: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => parsed.push(event) });
  const decoder = new TextDecoder();
  const reader = body.getReader();
  const hangUp = (): void => void reader.cancel().catch(() => undefined);
  try {
    for (;;) {
      const watchdog = setTimeout(hangUp, MAX_SILENCE_MS);
      const chunk = await reader.read().catch(() => undefined);
      clearTimeout(watchdog);
      if (!chunk || chunk.done) return;
      onBytes();
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      yield* parsed.splice(0);
    }
  } finally {
    hangUp();
  }
}

/** Server-Sent Events that go on across lost connections, until the reader stops or is refused. */
export async function* resumableStream(
  connect: Connect,
  { signal, lastEventId, onConnection }: StreamOptions,
  opened?: Response,
): AsyncGenerator<EventSourceMessage> {
  let failures = 0;
  while (!signal?.aborted) {
    try {
      const { body } =
        opened ?? (await connect(lastEventId ? { 'Last-Event-ID': lastEventId } : {}));
      opened = undefined;
      onConnection?.(true);
      for await (const event of body ? eventsOf(body, () => (failures = 0)) : []) {
        if (signal?.aborted) return;
        lastEventId = event.id ?? lastEventId;
        yield event;
      }
    } catch (error) {
      if (signal?.aborted) return;
      if (!(error instanceof ApiError && error.isTransient)) throw error;
    }
    if (signal?.aborted) return;
    onConnection?.(false);
    if (failures === MAX_FAILURES_IN_A_ROW) {
      throw new ApiError('unreachable', 'The connection to Termwise was lost.');
    }
    await pause(Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS), signal);
  }
}
