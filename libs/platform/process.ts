import { StartError } from './settings';

const MAX_SHUTDOWN_MS = 25_000;

export type Stop = () => Promise<void>;

function describeFailure(error: unknown): unknown {
  if (error instanceof StartError) return error.message;
  if (error instanceof Error && 'code' in error && error.code === 'EADDRINUSE') {
    return `${error.message}. Set PORT to a free port.`;
  }
  return error;
}

function fail(error: unknown): never {
  console.error(describeFailure(error));
  process.exit(1);
}

/** Runs a server until SIGINT or SIGTERM, then gives it a bounded time to stop. */
export function runUntilSignal(start: () => Promise<Stop>): void {
  // A log that cannot be written, as on a full disk, is no reason to stop serving.
  process.stdout.removeAllListeners('error').on('error', () => undefined);
  let stop: Stop | undefined;
  let isStopping = false;
  const onSignal = (): void => {
    // npm passes on a signal that the whole process group has already had.
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => fail(new StartError('Stopping took too long.')), MAX_SHUTDOWN_MS);
    (stop?.() ?? Promise.resolve()).then(() => process.exit(0), fail);
  };
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  start().then((started) => (stop = started), fail);
}
