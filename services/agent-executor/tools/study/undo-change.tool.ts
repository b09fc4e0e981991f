import { z } from 'zod';
import { Undo } from '#contracts/schedule/history';
import type { Conversations } from '../../conversations/conversations';
import { defineTool, type Tool } from '../tool';
import { draftBeforeLastChange, UNDO_TOOL_NAME } from './draft-history';
import { savedChange } from './saved-change';

export function undoChange(conversations: Conversations): Tool {
  return defineTool({
    name: UNDO_TOOL_NAME,
    description: 'Undo the last change, to the draft or else to the calendar.',
    effect: 'write',
    input: z.strictObject({}),
    run: async (_input, { conversationId, calls, caller }) => {
      const earlier = await draftBeforeLastChange((after) =>
        conversations.streams.read(conversationId, after),
      );
      if (!earlier) {
        const { step } = await calls.send(Undo, {}, caller);
        return savedChange(step.summary);
      }
      const summary = 'The last change to the draft is undone.';
      return {
        result: { saved: false, summary },
        events: [
          { type: 'RulesChanged', rules: earlier.rules },
          { type: 'DraftChanged', changes: earlier.changes },
        ],
        receipt: { saved: false, summary, changes: [] },
      };
    },
  });
}
