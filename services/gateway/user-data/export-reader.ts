import {
  JSONParser,
  type ParsedElementInfo,
  type ParsedTokenInfo,
  TokenType,
} from '@streamparser/json';
import { SERVICE_NAMES, type ServiceName } from '#contracts/call';
import { MAX_EVENT_BYTES } from '#contracts/envelope';
import { parseInput, Refusal } from '#contracts/refusal';
import { type UserExport, userExport } from '#contracts/user-data';

/** For all but the events that were handed on: twice the largest event, or 500,000 values. */
const MAX_HELD_BYTES = 16 * 1024 * 1024;
const BYTES_PER_VALUE = 32;
const MAX_NESTING = 100;

export interface ExportedEvent {
  service: ServiceName;
  /** A position in the service's list of streams. */
  stream: number;
  json: string;
}

const notAnExport = (reason: string): Refusal =>
  new Refusal('unreadable-file', `This is not a Termwise export: ${reason}.`).because({
    code: 'not-an-export',
  });

const tooLarge = (): Refusal => notAnExport('a part of it is larger than any that Termwise writes');

/** Reads an export as it arrives. It hands on each event and keeps only the outline around them. */
export class ExportReader {
  private readonly parser = new JSONParser();
  private events: ExportedEvent[] = [];
  private outline: unknown;
  private heldBytes = 0;
  /** `heldBytes` as it was when each open array or object began, and when the last closed one did. */
  private readonly heldAtOpenings: number[] = [];
  private heldBeforeValue = 0;
  private bytesSinceToken = 0;

  constructor() {
    this.parser.onToken = (token) => this.measure(token);
    this.parser.onValue = (element) => this.take(element);
    this.parser.onError = (error) => {
      throw error instanceof Refusal
        ? error
        : notAnExport('it is not JSON in UTF-8, or it is cut short');
    };
  }

  /** Gives the events that these bytes complete. */
  read(bytes: Uint8Array): ExportedEvent[] {
    this.bytesSinceToken += bytes.length;
    this.parser.write(bytes);
    if (this.heldBytes + this.bytesSinceToken > MAX_HELD_BYTES) throw tooLarge();
    return this.events.splice(0);
  }

  /** Gives the export without its events. */
  end(): UserExport {
    if (!this.parser.isEnded) this.parser.end();
    if (this.outline === undefined) throw notAnExport('it is empty');
    // A script may have saved the whole reply, envelope and all.
    const { data = this.outline } = this.outline as { data?: unknown };
    return parseInput(userExport, data);
  }

  private measure({ token, value }: ParsedTokenInfo): void {
    this.bytesSinceToken = 0;
    if (this.heldBytes === 0 && token !== TokenType.LEFT_BRACE)
      throw notAnExport('it is not a JSON object');
    if (token === TokenType.COMMA || token === TokenType.COLON) return;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) {
      this.heldBeforeValue = this.heldAtOpenings.pop() ?? 0;
      return;
    }
    const opens = token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET;
    if (opens && this.heldAtOpenings.push(this.heldBytes) > MAX_NESTING) {
      throw notAnExport('it is nested too deeply');
    }
    this.heldBytes += BYTES_PER_VALUE + (typeof value === 'string' ? value.length : 0);
  }

  private take({ value, parent, stack }: ParsedElementInfo): void {
    if (stack.length === 0) this.outline = value;
    const isEvent = Array.isArray(parent) && stack.at(-1)?.key === 'events';
    if (!isEvent) return;
    const path = stack.slice(stack[1]?.key === 'data' ? 2 : 1).map(({ key }) => key);
    const [services, name, streams, stream] = path;
    const service = SERVICE_NAMES.find((one) => one === name);
    if (path.length !== 5 || services !== 'services' || streams !== 'streams') return;
    if (!service || typeof stream !== 'number' || !value || typeof value !== 'object') return;

    const json = JSON.stringify(value);
    if (Buffer.byteLength(json) > MAX_EVENT_BYTES) throw tooLarge();
    this.events.push({ service, stream, json });
    parent.pop();
    this.heldBytes = this.heldBeforeValue;
  }
}
