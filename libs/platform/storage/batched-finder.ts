import { setImmediate as nextTurn } from 'node:timers/promises';

const MAX_KEYS_PER_QUERY = 500;

/** Lets the look-ups of one turn of the event loop share a query, and so one round trip. */
export function batchedFinder<Row>(
  select: (keys: string[]) => Promise<Row[]>,
  keyOf: (row: Row) => unknown,
): (key: string) => Promise<Row | undefined> {
  let open: { keys: Set<string>; rows: Promise<Map<unknown, Row>> } | undefined;

  const openBatch = (): NonNullable<typeof open> => {
    const keys = new Set<string>();
    const rows = nextTurn().then(async () => {
      // A later look-up must see what is committed after this query has begun.
      if (open?.keys === keys) open = undefined;
      return new Map((await select([...keys])).map((row) => [keyOf(row), row]));
    });
    return { keys, rows };
  };

  return async (key) => {
    if (!open || open.keys.size === MAX_KEYS_PER_QUERY) open = openBatch();
    open.keys.add(key);
    return (await open.rows).get(key);
  };
}
