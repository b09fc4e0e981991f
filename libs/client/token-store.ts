/** An API token is an `access_token` with no `refresh_token`. */
export interface Tokens {
  access_token: string;
  refresh_token?: string;
}

/** Where a session is kept. Several tabs or processes may share one store. */
export interface TokenStore {
  read(): Promise<Tokens | undefined>;
  write(tokens: Tokens | undefined): Promise<void>;
  /** Runs `work` while no other holder of the store does. A store that nobody shares needs none. */
  exclusively?<Result>(work: () => Promise<Result>): Promise<Result>;
}

export function tokensInMemory(initial?: Tokens): TokenStore {
  let held = initial;
  return {
    read: () => Promise.resolve(held),
    write: (tokens) => {
      held = tokens;
      return Promise.resolve();
    },
  };
}
