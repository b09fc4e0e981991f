import type { AddedChannel, ChannelView, DeliveryView } from '#contracts/reminders/delivery';
import type { Channel, Delivery } from './delivery-tables';
import { hostOf } from './targets';

const written = (instant: number): string => new Date(instant).toISOString();

export function viewOfChannel({ id, name, target, enabled, createdAt }: Channel): ChannelView {
  return {
    id,
    kind: target.kind,
    format: target.kind === 'webhook' ? target.format : null,
    name,
    host: hostOf(target),
    enabled,
    created_at: written(createdAt),
  };
}

export function viewWithSecret(channel: Channel): AddedChannel {
  const { target } = channel;
  return { ...viewOfChannel(channel), ...(target.kind === 'webhook' && { secret: target.secret }) };
}

export function viewOfDelivery(delivery: Delivery): DeliveryView {
  return {
    id: delivery.id,
    channel_id: delivery.channelId,
    channel_name: delivery.channelName,
    reminder_id: delivery.reminderId,
    title: delivery.title,
    status: delivery.status,
    attempts: delivery.attempts,
    error: delivery.error,
    created_at: written(delivery.createdAt),
    updated_at: written(delivery.updatedAt),
  };
}
