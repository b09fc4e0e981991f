import type { z } from 'zod';
import type { Caller } from '#contracts/call';
import type { ChangeReceipt } from '#contracts/conversation/draft';
import type { ConversationEvent } from '#contracts/conversation/events';
import type { Inquiry } from '#contracts/conversation/run-events';
import type { ToolDescription } from '#llm/model';
import type { Calls } from '#platform/calls/calls';
import type { Settings } from '#platform/settings';
import type { TodoChange } from '#contracts/todos/todo';
import type { Situation } from '../drafts/situation';
import type { ViewPool } from '../prompt/view-pool';
import { parametersOf } from './tool-schema';

/**
 * What a tool may change, from which code decides whether the user is asked first.
 * `web` reads outside text; `write` and `destructive` change something outside the draft.
 */
export type Effect = 'read' | 'web' | 'draft' | 'plan' | 'write' | 'destructive' | 'save';

export function leavesDraft(effect: Effect): boolean {
  return effect === 'write' || effect === 'destructive' || effect === 'save';
}

export interface VersionedSituation extends Situation {
  /** The version of `saved`. */
  scheduleVersion: number;
}

export interface ToolContext extends VersionedSituation {
  conversationId: string;
  /** When a write is repeated after a crash, its command id, `saved` and `now` are as before. */
  caller: Caller;
  calls: Calls;
  views: ViewPool;
  signal: AbortSignal;
}

export interface ToolOutcome {
  /** For the model: text as it is, anything else as JSON. */
  result: unknown;
  /** Recorded in the conversation together with the result. */
  events?: ConversationEvent[];
  /** For the client. Without it, one is made from the tool's effect. */
  receipt?: ChangeReceipt;
  /** What was saved besides, where the receipt is about the draft. */
  alsoSaved?: string;
  todoChanges?: TodoChange[];
  /** Ends the run with a question to the user. */
  asks?: Omit<Inquiry, 'interactionId'>;
}

export interface Question {
  title: string;
  summary: string;
}

export interface ToolDeclaration<Input extends z.ZodType> {
  name: string;
  description: string;
  effect: Effect;
  input: Input;
  /** The effect of one call, where that depends on its arguments. */
  effectOf?(input: z.output<Input>): Effect;
  /** It is shown only once the model has called `more_tools`. A call works either way. */
  isOnRequest?: boolean;
  /** A tool that cannot work with these settings is not shown to the model. */
  isOffered?(settings: Settings): boolean;
  /** A reason of the tool's own to ask first. `always_execute` does not lift it. */
  needsAccept?(input: z.output<Input>, context: ToolContext): boolean | Promise<boolean>;
  /** How the call is put to the user, where it needs their accept. */
  question?(input: z.output<Input>, context: ToolContext): Question | Promise<Question>;
  /** A thrown `Refusal` goes back to the model as a failed result. */
  run(input: z.output<Input>, context: ToolContext): ToolOutcome | Promise<ToolOutcome>;
}

const PORTABLE_NAME = /^[\w-]{1,64}$/;

/** One declaration gives a tool its argument type, its validation and its schema. A module `contribute`s it. */
export class Tool {
  readonly description: ToolDescription;

  constructor(readonly declaration: ToolDeclaration<z.ZodType>) {
    const { name, description, input } = declaration;
    if (!PORTABLE_NAME.test(name)) throw new Error(`Providers refuse a tool named "${name}"`);
    this.description = { name, description, parameters: parametersOf(input) };
  }
}

export function defineTool<Input extends z.ZodType>(declaration: ToolDeclaration<Input>): Tool {
  return new Tool(declaration);
}
