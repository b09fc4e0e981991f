import type { Rule } from '#contracts/planning/rule';
import type { Intent, Understanding } from '../intent';
import type { Setting } from '../setting';
import { inContext } from './context';
import { intentsOf } from './intents-of';
import { narrowingIn, withAntecedents, withCorrection } from './references';
import { isReason, type Statement } from './said';
import { statementsIn } from './statements';
import { hasKind, isKind, type Kind, type Token } from './words/token';
import { tokenise } from './words/tokenise';

const MAX_WISH_LENGTH = 400;

const ANSWERABLE = ['why', 'rules', 'help', 'thanks', 'nothing'];
const POLITELY_ASKED = ['avoid', 'move', 'only', 'limit', 'gap', 'sameWeek', 'keep'];

/** "Could you…?" asks for anything. 能不能…? does too, but of a deadline it may ask whether it can be met. */
function isOnlyAsking(statements: Statement[], tokens: Token[]): boolean {
  const has = (...kinds: Kind[]): boolean => hasKind(tokens, ...kinds);
  const isRequest = tokens.some(
    ({ kind, text }) => kind === 'please' && (has('mayI') || !/^[把将让]|^给我/.test(text)),
  );
  if (!has('question', 'mayI') || isRequest) return false;
  // 周六能空出来吗 is as polite as 能不能空出来.
  const isPolite = has('mayI') || (has('can') && has('clear', 'moveTo', 'putAt'));
  const isWish = (said: Statement): boolean =>
    isReason(said) || (POLITELY_ASKED.includes(said.kind) && !has('finish', 'done'));
  return statements.some((said) => !ANSWERABLE.includes(said.kind) && !(isPolite && isWish(said)));
}

const mayHaveAReason = (intent: Intent): boolean =>
  intent.kind === 'arrange' || (intent.kind === 'act' && intent.action.name === 'undo_change');

function wordsOf({ clause: { span } }: Statement, tokens: Token[]): string {
  const places = span.map((token) => tokens.lastIndexOf(token));
  const said = tokens.slice(Math.min(...places), Math.max(...places) + 1);
  return said.map(({ text }) => text).join('');
}

function doubtAbout(tokens: Token[], { schedule }: Setting): Understanding {
  if (hasKind(tokens, 'suppose')) return { doubt: 'supposition' };
  const shared = tokens.map(({ scope }) => scope?.goalIds ?? []).find((ids) => ids.length > 1);
  if (shared)
    return { doubt: 'which-one', words: shared.map((id) => schedule.goals[id]?.name ?? '') };
  const isUnread = (token: Token): boolean =>
    token.text === ' ' || isKind(token, 'unknown', 'vague', 'imprecise', 'someone');
  const marked = tokens.map((token) => (isUnread(token) ? token.text : '\n')).join('');
  const words = marked.match(/\S(?:.*\S)?/g);
  if (words) return { doubt: 'unknown-words', words };
  return { doubt: hasKind(tokens, 'question') ? 'question' : 'unclear' };
}

/** Reads wishes about when to study. It gives intents only when it has accounted for every word. */
export function readWishes(message: string, setting: Setting): Understanding {
  if (message.length > MAX_WISH_LENGTH) return { doubt: 'unclear' };
  const times = narrowingIn(message, setting);
  if (times) return { intents: [{ kind: 'narrow', times }] };
  const tokens = tokenise(message, setting);
  const words = withCorrection(tokens.filter(({ kind }) => kind !== 'filler')).flatMap(
    withAntecedents,
  );
  const statements = statementsIn(words, setting);
  const wishes = statements && inContext(statements, setting);
  if (!statements || !wishes) return doubtAbout(tokens, setting);
  if (isOnlyAsking(statements, tokens)) return { doubt: 'question' };

  const intents = intentsOf(wishes, setting);
  const asides = statements.filter(({ aside }) => aside);
  const servesNoWish = typeof intents === 'string' || !intents.some(mayHaveAReason);
  // Only a plain request may follow chatter.
  const isIdle =
    !hasKind(tokens, 'please', 'mayI') && asides.some(({ aside }) => aside === 'chatter');
  if (isIdle || (asides.length > 0 && servesNoWish)) return doubtAbout(tokens, setting);
  if (typeof intents === 'string') return { doubt: intents };
  return { intents, asides: asides.map((aside) => wordsOf(aside, tokens)) };
}

/** The rules that a sentence asks for; none unless all of it is such a wish. */
export function rulesIn(sentence: string, setting: Setting): Rule[] {
  const understanding = readWishes(sentence, setting);
  const intents = 'intents' in understanding ? understanding.intents : [];
  return intents.flatMap((intent) => (intent.kind === 'arrange' ? intent.rules : []));
}
