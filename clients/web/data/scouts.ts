import { hasCode } from '#client/api-error';

export function conversationOf(query: unknown): string | undefined {
  return (query as { conversation_id?: string } | undefined)?.conversation_id;
}

/** By conversation, the request that others wait behind. */
const scouts = new Map<string, Promise<unknown>>();

/**
 * Of several requests about one conversation, the first goes ahead. If it finds the conversation
 * gone, the others fail with it and are never sent.
 */
export async function behindScout<Result>(
  conversationId: string,
  request: () => Promise<Result>,
): Promise<Result> {
  const scout = scouts.get(conversationId);
  if (!scout) {
    const own = request().finally(() => scouts.delete(conversationId));
    scouts.set(conversationId, own);
    return own;
  }
  await scout.catch((error: unknown) => {
    if (hasCode(error, 'conversation-not-found')) throw error;
  });
  return request();
}
