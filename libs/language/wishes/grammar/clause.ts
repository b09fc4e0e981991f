import { type Kind, type Mark, MARKS, type Token } from '../lexicon/token';
import type { Setting } from '../../setting';
import { withOpenWords, withoutFunctionWords } from './function-words';
import { othersThan, scopeOf } from './scope';
import type { Scope } from './statement';

type Label = Kind | 'time' | 'scope';

/** A run of tokens, with its time and name phrases folded and its marks lifted out. */
export interface Clause {
  shape: Label[];
  tokens: Token[];
  marks: ReadonlySet<Mark>;
  /** An empty phrase is "any time". */
  timePhrases: Token[][];
  exceptedTime?: Token[];
  scope: Scope;
}

interface Phrase {
  label: Label;
  tokens: Token[];
}

const isMark = (label: Label): label is Mark => MARKS.some((mark) => mark === label);

function phraseOf(token: Token): Phrase {
  if (token.kind === 'atom' || token.kind === 'bound') return { label: 'time', tokens: [token] };
  return { label: token.kind === 'name' ? 'scope' : token.kind, tokens: [token] };
}

function phrasesOf(tokens: Token[]): Phrase[] {
  const has = (...kinds: Kind[]): boolean => tokens.some(({ kind }) => kinds.includes(kind));
  // After "move", the first "to" gives the destination; beside "except", a comma ends the phrase.
  const destination = has('move') ? tokens.findIndex(({ kind }) => kind === 'to') : -1;
  const links: Kind[] = has('except', 'excepted') ? ['and', 'to'] : ['and', 'to', 'comma'];

  const phrases: Phrase[] = [];
  let pending: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    if (links.includes(token.kind) && index !== destination) {
      pending.push(token);
      continue;
    }
    const [{ label }, last] = [phraseOf(token), phrases.at(-1)];
    const continues = last?.label === label && (label === 'time' || label === 'scope');
    if (continues) last.tokens.push(...pending, token);
    else phrases.push(...[...pending, token].map(phraseOf));
    pending = [];
  }
  return [...phrases, ...pending.map(phraseOf)].filter(({ label }) => label !== 'comma');
}

/** Takes "except X" and X除外 out of the phrases. */
function splitException(phrases: Phrase[]): { kept: Phrase[]; excepted: Phrase[] } {
  const excepted = phrases.filter(
    (_, index) =>
      phrases[index - 1]?.label === 'except' || phrases[index + 1]?.label === 'excepted',
  );
  const hasOwnTime = phrases.some(
    (one) => ['time', 'anytime'].includes(one.label) && !excepted.includes(one),
  );
  const kept = phrases.flatMap((phrase): Phrase[] => {
    if (excepted.length > 0 && ['except', 'excepted'].includes(phrase.label)) return [];
    const isAnyTime = excepted.includes(phrase)
      ? phrase.label === 'time' && !hasOwnTime
      : phrase.label === 'anytime';
    if (isAnyTime) return [{ label: 'time', tokens: [] }];
    return excepted.includes(phrase) ? [] : [phrase];
  });
  return { kept, excepted };
}

/** "Don't put everything on Saturday" does not forbid Saturdays. */
function deniesAll(tokens: Token[]): boolean {
  const negation = tokens.findIndex(({ kind }) => kind === 'not');
  const isAll = ({ kind, text }: Token): boolean =>
    kind === 'all' && !/these|them|those|这些|它们/.test(text);
  return negation >= 0 && tokens.slice(negation).some(isAll);
}

export function clauseOf(span: Token[], setting: Setting): Clause | undefined {
  const tokens = withOpenWords(withoutFunctionWords(span));
  if (!tokens || deniesAll(tokens)) return undefined;
  const marks = new Set(tokens.map(({ kind }) => kind).filter(isMark));
  const { kept, excepted } = splitException(
    phrasesOf(tokens.filter(({ kind }) => kind !== 'tasks')),
  );
  const [exception, ...moreExceptions] = excepted;
  const [named, ...moreNames] = [...kept, ...excepted].filter(({ label }) => label === 'scope');
  if (moreExceptions.length > 0 || moreNames.length > 0) return undefined;
  // 除了周六,周日也不排 means "besides".
  if (exception && (marks.has('also') || !['time', 'scope'].includes(exception.label)))
    return undefined;

  const scope = named
    ? scopeOf(named.tokens, setting)
    : { isRest: marks.has('rest') && !exception };
  if (!scope) return undefined;
  return {
    shape: kept.map(({ label }) => label).filter((label) => !isMark(label)),
    tokens,
    marks,
    timePhrases: kept.filter(({ label }) => label === 'time').map((phrase) => phrase.tokens),
    exceptedTime: exception?.label === 'time' ? exception.tokens : undefined,
    scope: exception?.label === 'scope' ? othersThan([scope], setting) : scope,
  };
}
