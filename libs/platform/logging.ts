import type { LoggerService } from '@nestjs/common';
import { type Logger, pino } from 'pino';
import { z } from 'zod';
import { type Settings, StartError } from './settings';

const level = z.enum(['debug', 'info', 'warn', 'error', 'silent']);
type Level = Exclude<z.infer<typeof level>, 'silent'>;

/** Nest's account of its own start-up, which tells an operator nothing. */
const FRAMEWORK_CONTEXT = /^(Nest|InstanceLoader|Router|Routes)/;

/** Only these fields are logged: a database error also carries its parameters, which are users' text. */
function describeError({ name, message, stack }: Error): object {
  return { name, message, stack };
}

/** Writes Nest's `Logger` calls as JSON lines. */
export class JsonLogger implements LoggerService {
  private readonly output: Logger;

  constructor(settings: Settings) {
    const { LOG_LEVEL } = settings.read({ LOG_LEVEL: level.default('info') });
    this.output = pino(
      { level: LOG_LEVEL, formatters: { level: (label) => ({ level: label }) } },
      // pino's own output throws on a full disk.
      process.stdout,
    );
  }

  debug(...parts: unknown[]): void {
    this.write('debug', parts);
  }

  log(...parts: unknown[]): void {
    this.write('info', parts);
  }

  warn(...parts: unknown[]): void {
    this.write('warn', parts);
  }

  error(...parts: unknown[]): void {
    this.write('error', parts);
  }

  private write(level: Level, parts: unknown[]): void {
    const [message] = parts;
    const context = parts.length > 1 ? String(parts.at(-1)) : undefined;
    const error = parts.find((part) => part instanceof Error);
    if (error instanceof StartError) return;
    if (level === 'info' && FRAMEWORK_CONTEXT.test(context ?? '')) return;
    const text = message instanceof Error ? message.message : String(message);
    this.output[level]({ context, error: error && describeError(error) }, text);
  }
}
