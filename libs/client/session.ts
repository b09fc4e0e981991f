import { ApiError } from './api-error';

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

const UNAUTHORIZED = 401;

async function reach(request: Request): Promise<Response> {
  try {
    return await fetch(request);
  } catch (error) {
    if (request.signal.aborted) throw error;
    throw new ApiError(
      'unreachable',
      `Termwise does not answer at ${new URL(request.url).origin}.`,
    );
  }
}

function signed(request: Request, tokens: Tokens | undefined): Request {
  if (tokens) request.headers.set('Authorization', `Bearer ${tokens.access_token}`);
  return request;
}

/** Signs requests, and renews the tokens once when the server turns them down. */
export class Session {
  private renewal: Promise<Tokens | undefined> | undefined;

  constructor(
    private readonly baseUrl: string,
    private readonly store: TokenStore,
  ) {}

  /** Gives a successful response, or throws an `ApiError`. */
  async send(request: Request): Promise<Response> {
    const tokens = await this.store.read();
    let response = await reach(signed(request.clone(), tokens));
    if (response.status === UNAUTHORIZED && tokens?.refresh_token) {
      const renewed = await this.renew(tokens);
      if (renewed) response = await reach(signed(request, renewed));
    }
    if (!response.ok) throw await ApiError.fromResponse(response);
    return response;
  }

  /** A refresh token works once, and a second use ends the session, so renewals take turns. */
  private renew(refused: Tokens): Promise<Tokens | undefined> {
    const work = async (): Promise<Tokens | undefined> => {
      const held = await this.store.read();
      return held?.access_token === refused.access_token ? this.exchange(held) : held;
    };
    this.renewal ??= (this.store.exclusively?.(work) ?? work()).finally(() => {
      this.renewal = undefined;
    });
    return this.renewal;
  }

  private async exchange({ refresh_token }: Tokens): Promise<Tokens | undefined> {
    const response = await reach(
      new Request(`${this.baseUrl}/user/refresh-token`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ old_refresh_token: refresh_token }),
      }),
    );
    if (response.status === UNAUTHORIZED) {
      await this.store.write(undefined);
      return undefined;
    }
    // Any other failure says nothing about the session, which is therefore kept.
    if (!response.ok) throw await ApiError.fromResponse(response);
    const { data } = (await response.json()) as { data: Tokens };
    await this.store.write(data);
    return data;
  }
}
