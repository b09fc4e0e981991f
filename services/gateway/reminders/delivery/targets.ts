import { Refusal } from '#contracts/refusal';
import type { Target } from '#contracts/reminders/delivery';
import type { AddressGuard } from '#platform/outbound/address-guard';
import { splitTopic } from './messages/ntfy';
import { checkPushKeys } from './messages/push';
import { newSigningSecret } from './messages/webhook';

export const addressOf = (target: Target): string =>
  target.kind === 'push' ? target.subscription.endpoint : target.url;

export const hostOf = (target: Target): string => new URL(addressOf(target)).host;

/** Refuses what could never be delivered to, and gives the target as it is to be stored. */
export async function admitTarget(target: Target, guard: AddressGuard): Promise<Target> {
  const { hostname } = guard.checkUrl(addressOf(target));
  await guard.addressesOf(hostname).catch((error: unknown) => {
    // A name that does not resolve now may do so later, and each delivery is checked again.
    if (error instanceof Refusal) throw error;
  });

  if (target.kind === 'push') checkPushKeys(target);
  if (target.kind === 'ntfy') splitTopic(target.url);
  if (target.kind !== 'webhook') return target;
  if (target.format === 'wecom' && target.secret) {
    throw new Refusal('invalid-input', 'secret: a WeCom bot has none. Its key is in the address.');
  }
  return target.format === 'json'
    ? { ...target, secret: target.secret ?? newSigningSecret() }
    : target;
}
