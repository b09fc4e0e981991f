import type { Action } from '#contracts/actions';
import type { Intent } from '#language/intent';
import type { Setting } from '#language/setting';
import type { Situation } from '../drafts/situation';
import type { Words } from './replies/words';

/** One request, as understood. */
export interface Scene {
  situation: Situation;
  setting: Setting;
  words: Words;
  intents: Intent[];
  earlierRequests: string[];
}

/** A tool call to make, or something to say at once. */
export type Step = Action | string;
