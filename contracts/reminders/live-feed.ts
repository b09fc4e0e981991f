import { z } from 'zod';
import { scheduleCall } from '../call';
import { reminderView } from './inbox';

const version = z.int().min(0);

/** How far a client has seen each of the user's streams. */
const feedPosition = z.object({ schedule: version, todos: version, inbox: version });
export type FeedPosition = z.infer<typeof feedPosition>;

/** The signal that one of those streams has grown. */
export const feedChannel = (userId: number): string => `feed:${userId}`;

export const ReadFeed = scheduleCall('ReadFeed', {
  input: z.strictObject({ after: version.describe('A version of the inbox.') }),
  output: z.object({
    position: feedPosition,
    due: z
      .array(z.object({ version, reminder: reminderView }))
      .describe('What has fired since and is still in the inbox, oldest first.'),
  }),
});
