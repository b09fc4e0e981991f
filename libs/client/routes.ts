import type { paths } from './generated';

export type Method = 'get' | 'post' | 'put' | 'delete';

export type PathOf<M extends Method> = {
  [Path in keyof paths]: paths[Path] extends Record<M, object> ? Path : never;
}[keyof paths];

type Operation<M extends Method, Path extends keyof paths> = paths[Path][M];

/** The `data` of a route's reply. */
export type DataOf<M extends Method, Path extends PathOf<M>> =
  Operation<M, Path> extends {
    responses: { 200: { content: { 'application/json': infer Reply } } };
  }
    ? 'data' extends keyof Reply
      ? Reply['data']
      : undefined
    : undefined;

type Sent<RequestBody> = RequestBody extends { content: infer Content }
  ? Content extends { 'application/json': infer Body }
    ? Body
    : Blob
  : undefined;

/** Includes `undefined` where the body is optional. */
export type BodyOf<M extends Method, Path extends PathOf<M>> = Sent<
  Operation<M, Path>['requestBody' & keyof Operation<M, Path>]
>;

export type QueryOf<M extends Method, Path extends PathOf<M>> =
  Operation<M, Path> extends { parameters: { query?: infer Query } } ? Query : undefined;
