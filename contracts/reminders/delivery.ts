import { z } from 'zod';
import { id, instant, name } from '../values';

export const MAX_CHANNELS = 20;
const MAX_DELIVERIES_LISTED = 500;
const MAX_URL_LENGTH = 2000;

const url = z.string().trim().min(1).max(MAX_URL_LENGTH);
const secret = z
  .string()
  .trim()
  .regex(/^[!-~]{1,200}$/, 'Expected 1 to 200 ASCII characters without spaces');

const pushTarget = z.strictObject({
  kind: z.literal('push'),
  subscription: z
    .object({
      endpoint: url,
      keys: z.object({ p256dh: z.string().max(100), auth: z.string().max(100) }),
    })
    .describe("What the browser's `PushSubscription.toJSON()` gives."),
});

const ntfyTarget = z.strictObject({
  kind: z.literal('ntfy'),
  url: url.describe("The topic's address, such as `https://ntfy.sh/my-topic`."),
  token: secret.optional().describe('An access token, if the topic needs one.'),
});

const webhookTarget = z.strictObject({
  kind: z.literal('webhook'),
  url,
  format: z.enum(['json', 'feishu', 'dingtalk', 'wecom']).default('json'),
  secret: secret.optional().describe('Signs each request. For `json`, one is made if left out.'),
});

export type PushTarget = z.infer<typeof pushTarget>;
export type NtfyTarget = z.infer<typeof ntfyTarget>;
export type WebhookTarget = z.infer<typeof webhookTarget>;
export type Target = PushTarget | NtfyTarget | WebhookTarget;

const named = { name: name.optional().describe('By default, the host.') };
export const newChannel = z.discriminatedUnion('kind', [
  pushTarget.extend(named),
  ntfyTarget.extend(named),
  webhookTarget.extend(named),
]);
export type NewChannel = z.infer<typeof newChannel>;

export const ofChannel = z.strictObject({ id });
export const channelChanges = ofChannel.extend({
  name: name.optional(),
  enabled: z.boolean().optional(),
});
export type ChannelChanges = z.infer<typeof channelChanges>;

export const channelView = z.object({
  id,
  kind: z.enum(['push', 'ntfy', 'webhook']),
  format: webhookTarget.shape.format.unwrap().nullable(),
  name: z.string(),
  host: z.string().describe('The rest of the address is a secret, and is not shown again.'),
  enabled: z.boolean(),
  created_at: instant,
});
export type ChannelView = z.infer<typeof channelView>;

export const addedChannel = channelView.extend({
  secret: z.string().optional().describe("A webhook's signing secret. It is shown only here."),
});
export type AddedChannel = z.infer<typeof addedChannel>;

export const deliveryView = z.object({
  id: z.string().max(100),
  channel_id: id,
  channel_name: z.string(),
  reminder_id: id.nullable().describe('`null` for a test.'),
  title: z.string(),
  status: z.enum(['pending', 'delivered', 'failed']),
  attempts: z.int().min(0),
  error: z.string().nullable().describe('Why the latest attempt failed.'),
  created_at: instant,
  updated_at: instant,
});
export type DeliveryView = z.infer<typeof deliveryView>;

export const deliveryQuery = z.strictObject({
  limit: z.int().min(1).max(MAX_DELIVERIES_LISTED).default(50),
});
