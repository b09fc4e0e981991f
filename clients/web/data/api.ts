import { TermwiseClient } from '#client/client';
import type { DataOf } from '#client/routes';
import { browserTokens } from './browser-tokens';
import { Store } from './store';

export type Term = DataOf<'get', '/term'>;
export type Agenda = DataOf<'get', '/schedule/agenda'>;
export type AgendaDay = Agenda['days'][number];
export type Lesson = AgendaDay['lessons'][number];
export type StudyItem = Agenda['unplaced'][number];
export type Occurrence = DataOf<'get', '/calendar/occurrences'>['occurrences'][number];
export type Draft = DataOf<'get', '/agent/schedule-preview'>;
export type Change = Draft['changes'][number];
export type Message = DataOf<'get', '/agent/conversation-history'>[number];
export type Receipt = NonNullable<Message['receipt']>;
export type Unfit = NonNullable<Receipt['unfit']>[number];

/** `undefined` until the stored session has been read. */
export const signedIn = new Store<boolean | undefined>(undefined);

const sessionChanges = new BroadcastChannel('termwise.session');

/** A fresh page holds nothing of the account that was here before. */
function startAfresh(): void {
  sessionStorage.clear();
  location.replace('/');
}

export const api = new TermwiseClient(location.origin, {
  ...browserTokens,
  async write(tokens) {
    await browserTokens.write(tokens);
    if (signedIn.get() === Boolean(tokens)) return;
    signedIn.set(Boolean(tokens));
    sessionChanges.postMessage('changed');
    if (!tokens) startAfresh();
  },
});

sessionChanges.onmessage = startAfresh;
void browserTokens.read().then((tokens) => signedIn.set(Boolean(tokens)));
