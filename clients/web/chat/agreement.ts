import type { Message } from '../data/api';

/** Only a whole message of these agrees: "yes, but on Friday" asks for something else. */
const YES =
  /^((y(es|eah|ep)?|ok(ay)?|sure|please|accept|confirm|do it|go ahead|[好是对][的啊]?|行|嗯|可以|确[认定]|接受)[\s,.!，。！吧]*){1,3}$/i;
const SAVE = /^((yes|ok|好的?)[\s,，]*)?(save( it)?|保存吧?)[\s.!。！]*$/i;

/** Whether a typed message says what the confirmation's Accept button does. */
export function agreesTo({ type }: NonNullable<Message['confirm']>, text: string): boolean {
  return YES.test(text) || (type === 'save' && SAVE.test(text));
}
