import { hasCode } from '#client/api-error';

export function conversationOf(query: unknown): string | undefined {
  return (query as { conversation_id?: string } | undefined)?.conversation_id;
}

/** By conversation, the request that others wait behind. */
const firstRequests = new Map<string, Promise<unknown>>();

/**
 * Of several requests about one conversation, the first is sent alone. If it finds the conversation
 * gone, the others fail with it and are never sent.
 */
export async function afterFirstRequest<Result>(
  conversationId: string,
  request: () => Promise<Result>,
): Promise<Result> {
  const first = firstRequests.get(conversationId);
  if (!first) {
    const own = request().finally(() => firstRequests.delete(conversationId));
    firstRequests.set(conversationId, own);
    return own;
  }
  await first.catch((error: unknown) => {
    if (hasCode(error, 'conversation-not-found')) throw error;
  });
  return request();
}
