import { Logger } from '@nestjs/common';

const RETRY_DELAY_MS = 1000;

/**
 * Repeats a pass of background work, one at a time. The pass returns how long to sleep; `wake` cuts
 * the sleep short, and a wake during a pass is not lost.
 */
export class WakefulLoop {
  private readonly logger: Logger;
  private running?: Promise<void>;
  private endSleep?: () => void;
  private wakeCount = 0;
  private isStopped = false;

  constructor(
    name: string,
    private readonly pass: () => Promise<number>,
  ) {
    this.logger = new Logger(name);
  }

  start(): void {
    this.running ??= this.run();
  }

  wake(): void {
    this.wakeCount += 1;
    this.endSleep?.();
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.wake();
    await this.running;
  }

  private async run(): Promise<void> {
    while (!this.isStopped) {
      const wakesBefore = this.wakeCount;
      const sleepMs = await this.pass().catch((error: unknown) => {
        this.logger.warn('A pass failed and will be repeated', error);
        return RETRY_DELAY_MS;
      });
      if (this.wakeCount === wakesBefore && sleepMs > 0) await this.sleep(sleepMs);
    }
  }

  private sleep(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.endSleep = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
