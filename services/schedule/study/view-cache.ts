import { LRUCache } from 'lru-cache';
import { JsonText } from '#platform/calls/json-text';

const MAX_CHARACTERS = 16 * 1024 * 1024;
const MINUTE_MS = 60_000;

/** Views that follow from folded states and the minute alone. A state is never changed, only replaced. */
export class ViewCache {
  private readonly stateIds = new WeakMap<object, number>();
  private lastStateId = 0;
  private readonly views = new LRUCache<string, JsonText<unknown>>({
    maxSize: MAX_CHARACTERS,
    sizeCalculation: ({ text }) => text.length,
  });

  async of<View>(
    name: string,
    states: object[],
    now: Date,
    write: () => Promise<string>,
  ): Promise<JsonText<View>> {
    const key = `${name} ${states.map((state) => this.idOf(state)).join()} ${Math.floor(+now / MINUTE_MS)}`;
    const known = this.views.get(key);
    if (known) return known as JsonText<View>;
    const view = new JsonText<View>(await write());
    this.views.set(key, view);
    return view;
  }

  private idOf(state: object): number {
    const id = this.stateIds.get(state) ?? ++this.lastStateId;
    this.stateIds.set(state, id);
    return id;
  }
}
