import type { Rule } from '#contracts/planning/rule';
import { parse, type Statement } from './grammar/parse';
import type { Intent, Understanding } from '../intent';
import { intentsOf } from './intents-of';
import { normalise } from './lexicon/normalise';
import type { Kind, Token } from './lexicon/token';
import { tokenise } from './lexicon/tokenise';
import type { Setting } from '../setting';
import { resolve } from './resolved';

const MAX_WISH_LENGTH = 400;

const ANSWERABLE = ['why', 'rules', 'help', 'thanks', 'nothing'];
const UNREAD: Kind[] = ['unknown', 'vague', 'imprecise', 'someone'];
const POLITELY_ASKED = ['avoid', 'move', 'only', 'limit', 'gap', 'sameWeek', 'keep'];

/** "Could you…?" asks for anything. 能不能…? does too, but of a deadline it may ask whether it can be met. */
function isOnlyAsking(statements: Statement[], has: (kind: Kind) => boolean): boolean {
  if (!has('question') && !has('mayI')) return false;
  const words = statements.flatMap(({ clause }) => clause.tokens);
  const isRequest = words.some(
    ({ kind, text }) => kind === 'please' && (has('mayI') || !/^[把将让]|^给我/.test(text)),
  );
  if (isRequest) return false;
  // 周六能空出来吗 is as polite as 能不能空出来.
  const isPolite = has('mayI') || (has('can') && (['clear', 'moveTo', 'putAt'] as const).some(has));
  return statements.some(({ said }) => {
    if (said.kind === 'reason' || said.kind === 'allow') return !isPolite || said.kind === 'allow';
    if (ANSWERABLE.includes(said.kind)) return false;
    return !isPolite || has('finish') || has('done') || !POLITELY_ASKED.includes(said.kind);
  });
}

const mayHaveAReason = (intent: Intent): boolean =>
  intent.kind === 'arrange' || (intent.kind === 'act' && intent.action.name === 'undo_change');

function unknownWords(tokens: Token[]): string[] {
  const marked = tokens.map(({ kind, text }) =>
    UNREAD.includes(kind) || text === ' ' ? text : '\n',
  );
  return marked
    .join('')
    .split('\n')
    .map((words) => words.trim())
    .filter(Boolean);
}

function wordsOf(span: Token[], tokens: Token[]): string {
  const places = span.map((token) => tokens.lastIndexOf(token));
  return tokens
    .slice(Math.min(...places), Math.max(...places) + 1)
    .map(({ text }) => text)
    .join('');
}

function doubtAbout(tokens: Token[], { schedule }: Setting): Understanding {
  const has = (kind: Kind): boolean => tokens.some((token) => token.kind === kind);
  if (has('suppose')) return { doubt: 'supposition' };
  const shared = tokens.find((token) => token.kind === 'name' && token.names.goalIds.length > 1);
  if (shared?.kind === 'name')
    return {
      doubt: 'which-one',
      words: shared.names.goalIds.map((id) => schedule.goals[id]?.name ?? ''),
    };
  const words = unknownWords(tokens);
  if (words.length > 0) return { doubt: 'unknown-words', words };
  return { doubt: has('question') ? 'question' : 'unclear' };
}

/** Reads wishes about when to study. It gives intents only when it has accounted for every word. */
export function readWishes(message: string, setting: Setting): Understanding {
  if (message.length > MAX_WISH_LENGTH) return { doubt: 'unclear' };
  const tokens = tokenise(normalise(message), setting);
  const has = (kind: Kind): boolean => tokens.some((token) => token.kind === kind);
  const statements = parse(tokens, setting);
  const resolved = statements && resolve(statements, setting);
  if (!statements || !resolved) return doubtAbout(tokens, setting);
  if (isOnlyAsking(statements, has)) return { doubt: 'question' };

  const intents = intentsOf(resolved, has('standing'), setting);
  const asides = statements.flatMap(({ aside }) => (aside ? [wordsOf(aside, tokens)] : []));
  const servesNoWish = typeof intents === 'string' || !intents.some(mayHaveAReason);
  const isPlea = has('please') || has('mayI');
  const hasIdleChatter = !isPlea && statements.some(({ isChatter }) => isChatter);
  if (hasIdleChatter || (asides.length > 0 && servesNoWish)) return doubtAbout(tokens, setting);
  return typeof intents === 'string' ? { doubt: intents } : { intents, asides };
}

/** The rules that a sentence asks for; none unless all of it is such a wish. */
export function rulesIn(sentence: string, setting: Setting): Rule[] {
  const understanding = readWishes(sentence, setting);
  const intents = 'intents' in understanding ? understanding.intents : [];
  return intents.flatMap((intent) => (intent.kind === 'arrange' ? intent.rules : []));
}
