import createClient from 'openapi-fetch';
import { ApiError } from './api-error';
import type { paths } from './generated';
import type { BodyOf, DataOf, Method, PathOf, QueryOf } from './routes';
import { Session, tokensInMemory, type TokenStore } from './session';

export interface RequestParts {
  query?: unknown;
  /** A `Blob` is sent as a file, anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** What a route requires must be given; what it can do without may be left out. */
type Given<Value> = undefined extends Value
  ? [value?: Value]
  : object extends Value
    ? [value?: Value]
    : [value: Value];

type UntypedRequest = (
  method: Method,
  path: string,
  init: object,
) => Promise<{ response: Response }>;

/** The gateway's routes, typed from the OpenAPI document. Gives `data`, or throws an `ApiError`. */
export class TermwiseClient {
  private readonly request: UntypedRequest;

  constructor(
    origin: string,
    readonly tokens: TokenStore = tokensInMemory(),
  ) {
    const baseUrl = `${origin.replace(/\/+$/, '')}/api/v1`;
    const session = new Session(baseUrl, tokens);
    const http = createClient<paths>({ baseUrl, fetch: (request) => session.send(request) });
    this.request = http.request as UntypedRequest;
  }

  get<Path extends PathOf<'get'>>(
    path: Path,
    ...[query]: Given<QueryOf<'get', Path>>
  ): Promise<DataOf<'get', Path>> {
    return this.data('get', path, { query });
  }

  post<Path extends PathOf<'post'>>(
    path: Path,
    body?: BodyOf<'post', Path>,
    query?: QueryOf<'post', Path>,
  ): Promise<DataOf<'post', Path>> {
    return this.data('post', path, { body, query });
  }

  put<Path extends PathOf<'put'>>(
    path: Path,
    body?: BodyOf<'put', Path>,
    query?: QueryOf<'put', Path>,
  ): Promise<DataOf<'put', Path>> {
    return this.data('put', path, { body, query });
  }

  delete<Path extends PathOf<'delete'>>(
    path: Path,
    query?: QueryOf<'delete', Path>,
    body?: BodyOf<'delete', Path>,
  ): Promise<DataOf<'delete', Path>> {
    return this.data('delete', path, { body, query });
  }

  async signIn(username: string, password: string): Promise<void> {
    await this.tokens.write(await this.post('/user/login', { username, password }));
  }

  /** Forgets the tokens even if the server cannot be told. */
  async signOut(): Promise<void> {
    try {
      await this.post('/user/logout');
    } finally {
      await this.tokens.write(undefined);
    }
  }

  /** The response with its body unread, for streams and downloads. */
  async open<M extends Method>(
    method: M,
    path: PathOf<M>,
    { query, body, headers, signal }: RequestParts = {},
  ): Promise<Response> {
    const isFile = body instanceof Blob;
    const { response } = await this.request(method, path, {
      params: { query },
      body,
      signal,
      parseAs: 'stream',
      headers: { ...(isFile && { 'Content-Type': 'application/octet-stream' }), ...headers },
      ...(isFile && { bodySerializer: () => body }),
    });
    return response;
  }

  protected async data<M extends Method, Data>(
    method: M,
    path: PathOf<M>,
    parts: RequestParts,
  ): Promise<Data> {
    const response = await this.open(method, path, parts);
    const reply: unknown = await response.json().catch(() => {
      throw new ApiError('unreachable', 'The reply broke off.');
    });
    return (reply as { data: Data }).data;
  }
}
