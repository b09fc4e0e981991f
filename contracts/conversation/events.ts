import { EventCatalog, type EventOf } from '../event-catalog';
import { contextEvents } from './context';
import { draftEvents } from './draft';
import { runEvents } from './run-events';

const schemas = [...runEvents, ...draftEvents, ...contextEvents] as const;

export type ConversationEvent = EventOf<typeof schemas>;
export const conversationCatalog = new EventCatalog<ConversationEvent>(schemas);
