import { type RequestParts, TermwiseClient } from '#client/client';
import type { DataOf, Method, PathOf } from '#client/routes';
import { put } from './browser-database';
import { browserTokens } from './browser-tokens';
import { Store } from './store';
import { withKey } from './submission';

export type Term = DataOf<'get', '/term'>;
export type Agenda = DataOf<'get', '/schedule/agenda'>;
export type AgendaDay = Agenda['days'][number];
export type Lesson = AgendaDay['lessons'][number];
export type PlacedItem = AgendaDay['items'][number];
export type AgendaEvent = AgendaDay['events'][number];
export type Deadline = AgendaDay['deadlines'][number];
export type StudyItem = Agenda['unplaced'][number];
export type Draft = DataOf<'get', '/agent/schedule-preview'>;
export type Change = Draft['changes'][number];
export type Message = DataOf<'get', '/agent/conversation-history'>[number];
export type Receipt = NonNullable<Message['receipt']>;

/** `undefined` until the stored session has been read. */
export const signedIn = new Store<boolean | undefined>(undefined);

const sessionChanges = new BroadcastChannel('termwise.session');

/** A fresh page holds nothing of the account that was here before. */
function startAfresh(): void {
  sessionStorage.clear();
  location.replace('/');
}

class KeyedClient extends TermwiseClient {
  protected override data<M extends Method, Data>(
    method: M,
    path: PathOf<M>,
    parts: RequestParts,
  ): Promise<Data> {
    if (method === 'get') return super.data(method, path, parts);
    return withKey({ method, path, ...parts }, (headers) =>
      super.data(method, path, { ...parts, headers }),
    );
  }
}

export const api = new KeyedClient(location.origin, {
  ...browserTokens,
  async write(tokens) {
    await browserTokens.write(tokens);
    if (!tokens) await put('preview', undefined);
    if (signedIn.get() === Boolean(tokens)) return;
    signedIn.set(Boolean(tokens));
    sessionChanges.postMessage('changed');
    if (!tokens) startAfresh();
  },
});

sessionChanges.onmessage = startAfresh;
void browserTokens.read().then((tokens) => signedIn.set(Boolean(tokens)));
