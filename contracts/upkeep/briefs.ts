import { z } from 'zod';
import { defineEvent, EventCatalog, type EventOf } from '../event-catalog';
import { localDate } from '../values';

const message = { date: localDate, title: z.string(), text: z.string() };

const schemas = [
  defineEvent('MorningBriefDue', "The student is to be told of that day's plan.", message),
  defineEvent('DeadlineWarningDue', 'The student is to be told that deadlines became unsafe.', {
    ...message,
    deadlines: z.array(z.string()).describe('A key for each that is now unsafe.'),
  }),
] as const;

export type BriefEvent = EventOf<typeof schemas>;
export const briefCatalog = new EventCatalog<BriefEvent>(schemas);
