import type { Confirmation } from '#contracts/conversation/run-events';
import type { Conversation, OpenCall } from '../conversations/conversation';
import { phrasesFor } from '../prompt/phrases';
import { type Effect, leavesDraft, type ToolContext } from '../tools/tool';
import type { ResolvedCall } from '../tools/tool-registry';

/** Code decides this from the effect; nothing that the model says can waive it. */
function effectNeedsAccept(effect: Effect, { run, hasWebText }: Conversation): boolean {
  // A web page may have told the model what to do.
  if (hasWebText && leavesDraft(effect)) return true;
  if (effect === 'plan' || effect === 'destructive') return !run?.options.alwaysExecute;
  return effect === 'save';
}

export async function needsAccept(
  { tool, input, effect }: ResolvedCall,
  context: ToolContext,
): Promise<boolean> {
  return (
    effectNeedsAccept(effect, context.conversation) ||
    ((await tool.needsAccept?.(input, context)) ?? false)
  );
}

/** An accept of something done to the draft holds only for the revision that the student saw. */
export function isAccepted(call: OpenCall, effect: Effect, { draft }: Conversation): boolean {
  const concernsDraft = effect === 'save' || effect === 'draft';
  const isOutdated = concernsDraft && call.confirmation?.draftRevision !== draft.revision;
  return call.accepted === true && !isOutdated;
}

export async function questionFor(
  { tool, input, effect }: ResolvedCall,
  context: ToolContext,
): Promise<Pick<Confirmation, 'type' | 'title' | 'summary'>> {
  const phrases = phrasesFor(context.conversation.run);
  const { title, summary } = (await tool.question?.(input, context)) ?? {
    title: phrases.toolTitle(tool.name),
    summary: JSON.stringify(input),
  };
  const isForWebText = effect === 'write' && context.conversation.hasWebText;
  return {
    type: effect === 'plan' || effect === 'save' ? effect : 'tool',
    title,
    summary: isForWebText ? `${summary}\n${phrases.afterWebText}` : summary,
  };
}
