import { Injectable } from '@nestjs/common';
import { Between } from 'typeorm';
import type { ConversationEvent } from '#contracts/conversation/events';
import type { Projection } from '#platform/event-store/commit';
import { Database } from '#platform/storage/database';
import type { Conversation } from '../conversations/conversation';
import { Conversations } from '../conversations/conversations';
import type { Step } from '../conversations/step';
import type { Transcript } from '../conversations/transcript';
import { archivedSteps } from './context-tables';

const STEPS_PER_PAGE = 200;

export interface StepRange {
  after: number;
  through: number;
}

export function newlyArchived(before: Transcript, after: Transcript): Step[] {
  if (after.archivedThrough === before.archivedThrough) return [];
  return before.steps.filter(
    ({ id }) => id > before.archivedThrough && id <= after.archivedThrough,
  );
}

const project: Projection<Conversation, ConversationEvent> = async (manager, commit) => {
  const { key: conversationId, userId, before, after } = commit;
  const steps = newlyArchived(before.transcript, after.transcript);
  const rows = steps.map((step) => ({ conversationId, id: step.id, userId, step }));
  for (let first = 0; first < rows.length; first += STEPS_PER_PAGE) {
    await manager.insert(archivedSteps, rows.slice(first, first + STEPS_PER_PAGE));
  }
};

/** Keeps each step whole from the moment it is masked or leaves the conversation's state. */
@Injectable()
export class Archive {
  constructor(
    private readonly database: Database,
    conversations: Conversations,
  ) {
    conversations.streams.addReadModel({
      name: 'archive',
      project,
      clear: (manager, { key }) => manager.delete(archivedSteps, { conversationId: key }),
    });
  }

  async *stepsBetween(
    conversationId: string,
    { steps, archivedThrough }: Transcript,
    { after, through }: StepRange,
  ): AsyncIterable<Step> {
    const lastArchived = Math.min(through, archivedThrough);
    for (let first = after + 1; first <= lastArchived; first += STEPS_PER_PAGE) {
      const id = Between(first, Math.min(first + STEPS_PER_PAGE - 1, lastArchived));
      const rows = await this.database.use((manager) =>
        manager.find(archivedSteps, { where: { conversationId, id }, order: { id: 'ASC' } }),
      );
      yield* rows.map(({ step }) => step);
    }
    yield* steps.filter(({ id }) => id > Math.max(after, archivedThrough) && id <= through);
  }
}
