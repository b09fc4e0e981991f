import { useSyncExternalStore } from 'react';

/** A value that lives outside React, for state that outlasts or crosses components. */
export class Store<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: Value) {}

  readonly get = (): Value => this.value;

  readonly set = (value: Value): void => {
    this.value = value;
    for (const listener of this.listeners) listener();
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}

/** A store of text that survives a reload. */
export function keptStore<Value extends string>(
  storage: Storage,
  name: string,
  initial: Value,
): Store<Value> {
  const key = `termwise.${name}`;
  const store = new Store((storage.getItem(key) as Value | null) ?? initial);
  store.subscribe(() => storage.setItem(key, store.get()));
  return store;
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}
