import { randomUUID } from 'node:crypto';
import type { ChangeReceipt, DraftEvent } from '#contracts/conversation/draft';
import type { Language } from '#contracts/language';
import { Refusal } from '#contracts/refusal';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import { type DraftStep, MAX_DRAFT_COMMANDS } from '#contracts/schedule/draft';
import type { DraftView } from '#domain/drafts/draft';
import { receiptBetween } from '#domain/drafts/receipt';
import { draftIdsOf } from '#domain/drafts/renumber';
import type { CommandToDraft } from '#domain/drafts/wish';
import { yieldToRequests } from '#platform/yield-if-busy';
import { type Situation, viewDraft } from './situation';

// Past either, the draft is rewritten as its net change, and its earlier steps cannot be undone.
const MAX_STEPS = 500;
const MAX_STORED_MOVES = 20_000;

/** It refuses what the schedule would. */
async function changesAnything(
  { draft, now, planner, caller }: Situation,
  command: ScheduleCommand,
): Promise<boolean> {
  return (await planner.run('decideAll', caller, draft.schedule, [command], now)).length > 0;
}

async function withIntent<Context extends Situation>(
  context: Context,
  intent: CommandToDraft,
): Promise<Context> {
  const { now, saved, draft, conversation, step } = context;
  if (draft.commands.length >= MAX_DRAFT_COMMANDS) {
    const limit = `A draft holds at most ${MAX_DRAFT_COMMANDS} changes besides moves.`;
    throw new Refusal('limit-exceeded', `${limit} Save or discard it first.`);
  }
  const draftIds = draftIdsOf(saved.lastIds, draft.schedule.lastIds);
  const commands = [...(step?.commands ?? []), { ...intent, at: now.toISOString(), draftIds }];
  return {
    ...context,
    draft: await viewDraft(context, [...conversation.draft.steps, { commands }]),
    step: { before: step?.before ?? draft, commands },
  };
}

/** The same context with commands added to its draft. Nothing is stored until `asStep`'s events are. */
export async function withCommands<Context extends Situation>(
  context: Context,
  ...commands: (ScheduleCommand | CommandToDraft)[]
): Promise<Context> {
  let edited = context;
  for (const given of commands) {
    const intent = 'command' in given ? given : { command: given };
    await yieldToRequests();
    if (!(await changesAnything(edited, intent.command))) continue;
    await yieldToRequests();
    edited = await withIntent(edited, intent);
  }
  return edited;
}

function isLong(steps: readonly DraftStep[]): boolean {
  const moves = steps
    .flatMap(({ commands }) => commands)
    .reduce(
      (sum, { command }) => sum + (command.type === 'ApplyPlan' ? command.changes.length : 0),
      0,
    );
  return steps.length >= MAX_STEPS || moves > MAX_STORED_MOVES;
}

/** The draft as one step, without what is overtaken. */
export function rewritten({ commands }: DraftView): DraftEvent {
  return { type: 'DraftRewritten', step: { id: randomUUID(), commands } };
}

/** Records what `withCommands` added as one step of the draft, and tells what it changed. */
export function asStep(
  context: Situation,
  language?: Language,
): { events: DraftEvent[]; receipt: ChangeReceipt } {
  const { conversation, draft, step } = context;
  const before = step?.before ?? draft;
  const receipt = receiptBetween(before.schedule, draft.schedule, false, language);
  const commands = step?.commands ?? [];
  // An empty first step makes the draft exist, so that it has a preview.
  if (commands.length === 0 && conversation.draft.revision > 0) return { events: [], receipt };

  const shortening = isLong(conversation.draft.steps) ? [rewritten(before)] : [];
  return {
    events: [...shortening, { type: 'DraftExtended', step: { id: randomUUID(), commands } }],
    receipt,
  };
}
