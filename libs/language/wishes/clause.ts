import type { Setting } from '../setting';
import { othersThan, type Scope } from './scope';
import { ALWAYS, intersect, overlap, subtract, type Time, unitsOf } from './time';
import { timesOf } from './time-phrase';
import { hasKind, isKind, type Kind, kindsIn, type Token } from './words/token';

/** These colour a whole clause, wherever in it they stand. */
const MARKS = kindsIn(`me want all also tasks daily each rest soft standing please mayI
  question sameWeek earlier later`);
/** These carry a wish without saying which. */
const CARRIERS = kindsIn('time name study put putAt plan be have can go keep to');
const REASONS: Kind[] = ['something', 'someone', 'activity', 'relax', 'exam', 'go', 'have'];
/** Unknown words may stand only after one of these: 留给乐队, "I have a wedding". */
const OPENERS: Kind[] = ['reserve', 'for', 'because', 'have', 'go', 'want'];
/** These could turn the sentence round, so they never pass as part of such words. */
const WEIGHTY = kindsIn(`not none only name count suppose vague imprecise correction
  question but except comma move moveTo clear`);
const MAX_OPEN_TOKENS = 10;

/** Settles the small words whose job depends on the rest of the clause. */
function settled(token: Token, index: number, tokens: Token[]): Token | [] {
  const { kind, text } = token;
  const [before, next] = [tokens[index - 1], tokens[index + 1]];
  if (kind === 'but' && isKind(before, 'anytime', 'all', 'none')) return { kind: 'except', text };
  // In 做家教 and "do sports" the verb is not about study.
  if (/^(做|搞|弄|上|do|doing)$/.test(text) && isKind(next, 'activity', 'unknown'))
    return { kind: 'go', text };
  const isRemoval =
    hasKind(tokens, 'move', 'moveTo') ||
    (hasKind(tokens, 'clear', 'off') && !hasKind(tokens, 'to', 'keep', 'be'));
  const isOpenEnded = tokens.some(({ bound }) => bound?.isPostfix);
  const isSource = /^(from|从)$/.test(text) && isRemoval && !isOpenEnded && !isKind(before, 'time');
  if (kind === 'for' && isKind(next, 'study', 'name')) return { kind: 'to', text };
  const isIdleFor = kind === 'for' && !isKind(next, 'unknown', ...REASONS);
  const isInList = kind === 'tasks' && isKind(next, 'and', 'comma');
  return isSource || isIdleFor || isInList ? [] : token;
}

/** Folds what a time is wanted for into `something`. An unknown word anywhere else stays. */
function withOpenWords(tokens: Token[]): Token[] {
  const unknownAt = tokens.findIndex(({ kind }) => kind === 'unknown');
  const start = tokens.findLastIndex((one, at) => at < unknownAt && isKind(one, ...OPENERS)) + 1;
  const timeAt = tokens.findIndex(({ kind }, at) => at >= start && kind === 'time');
  const open = tokens.slice(start, timeAt < 0 ? undefined : timeAt);
  const isPlain = open.length <= MAX_OPEN_TOKENS && !hasKind(open, ...WEIGHTY);
  if (start === 0 || !hasKind(open, 'unknown') || !isPlain) return tokens;
  return tokens.toSpliced(start, open.length, { kind: 'something', text: '' });
}

interface Phrase {
  kind: Kind;
  tokens: Token[];
}

/** Each token by itself, except that times and names take in their lists. */
function phrasesOf(tokens: Token[]): Phrase[] {
  // After "move", the first "to" gives the destination; beside "except", a comma ends the phrase.
  const destination = hasKind(tokens, 'move') && tokens.find(({ kind }) => kind === 'to');
  const isLink = (token: Token): boolean =>
    token.kind === 'comma'
      ? !hasKind(tokens, 'except', 'excepted')
      : isKind(token, 'and', 'to') && token !== destination;

  const phrases: Phrase[] = [];
  for (const token of tokens) {
    const at = phrases.findLastIndex((phrase) => !phrase.tokens.every(isLink));
    const continues = isKind(token, 'time', 'name') && phrases[at]?.kind === token.kind;
    const earlier = continues ? phrases.splice(at).flatMap((phrase) => phrase.tokens) : [];
    phrases.push({ kind: token.kind, tokens: [...earlier, token] });
  }
  return phrases.filter(({ kind }) => kind !== 'comma');
}

/** A list of goals, a list of items, or one goal's items: 概率论的模拟卷. */
function scopeOf(phrase: Token[], { schedule }: Setting): Scope | undefined {
  const scopes = phrase.flatMap(({ scope }) => scope ?? []);
  // A short form that fits two goals is not guessed at.
  if (scopes.some(({ goalIds = [] }) => goalIds.length > 1)) return undefined;
  const goalIds = [...new Set(scopes.flatMap((one) => one.goalIds ?? []))];
  const named = [...new Set(scopes.flatMap((one) => one.itemIds ?? []))];
  if (named.length === 0) return { goalIds };
  if (goalIds.length === 0) return { itemIds: named };
  const itemIds = named.filter((id) => schedule.items[id]?.classId === goalIds[0]);
  const isList = goalIds.length > 1 || hasKind(phrase, 'and');
  return itemIds.length > 0 && !isList ? { itemIds } : undefined;
}

/** A run of tokens that may say one thing, with its times and names found. */
export class Clause {
  readonly tokens: Token[];
  /** The kinds of its phrases in order, each followed by a space, without marks or an exception. */
  readonly shape: string;
  /** Of those, the ones that decide what it asks. */
  readonly operators: string;
  /** An empty phrase is "any time". */
  readonly timePhrases: Token[][];
  readonly exceptedTime?: Token[];
  /** `undefined` where its names or exceptions could be read two ways. */
  readonly scope?: Scope;

  constructor(
    readonly span: Token[],
    readonly setting: Setting,
  ) {
    this.tokens = withOpenWords(span.filter(({ kind }) => kind !== 'pause').flatMap(settled));
    const phrases = phrasesOf(this.tokens);
    const [exception, ...moreExceptions] = phrases.filter(
      (_, at) => phrases[at - 1]?.kind === 'except' || phrases[at + 1]?.kind === 'excepted',
    );
    const kept = phrases
      .filter((one) => one !== exception && !(exception && one.kind.startsWith('except')))
      .map((one): Phrase => (one.kind === 'anytime' ? { kind: 'time', tokens: [] } : one));
    const kinds = kept.map(({ kind }) => kind).filter((kind) => !MARKS.includes(kind));
    this.shape = kinds.map((kind) => `${kind} `).join('');
    this.operators = kinds.map((kind) => (CARRIERS.includes(kind) ? '' : `${kind} `)).join('');
    this.timePhrases = kept.filter(({ kind }) => kind === 'time').map(({ tokens }) => tokens);
    if (exception?.kind === 'time') this.exceptedTime = exception.tokens;

    const [named, ...moreNames] = phrases.filter(({ kind }) => kind === 'name');
    // 除了周六,周日也不排 means "besides".
    const isPlain = !exception || (!this.has('also') && (this.exceptedTime ?? exception === named));
    if (!isPlain || moreExceptions.length + moreNames.length > 0) return;
    const scope = named
      ? scopeOf(named.tokens, setting)
      : { isRest: this.has('rest') && !exception };
    this.scope = scope && named && exception === named ? othersThan([scope], setting) : scope;
  }

  get isScoped(): boolean {
    return this.has('name') || this.scope?.isRest === true;
  }

  get isTimed(): boolean {
    return this.has('time', 'anytime');
  }

  get amount(): number | undefined {
    return this.tokens.find(({ amount }) => amount !== undefined)?.amount;
  }

  /** The minute of a time on the clock that is no bound: "at 9". */
  get moment(): number | undefined {
    const [minute] = this.tokens.flatMap(({ atom }) => atom?.moment?.minute ?? []);
    return this.sides ? undefined : minute;
  }

  get sides(): string {
    return this.tokens.flatMap(({ bound }) => bound?.side ?? []).join();
  }

  has(...kinds: Kind[]): boolean {
    return hasKind(this.tokens, ...kinds);
  }

  says(words: RegExp): boolean {
    return this.tokens.some(({ text }) => words.test(text));
  }

  phrase(index: number, isAllowed: boolean): Time[] | undefined {
    const tokens = this.timePhrases[index];
    return tokens && timesOf(tokens, isAllowed, this.setting);
  }

  /** Its time phrases, each narrowing the others, without the exception. Never all of the time. */
  times(isAllowed = false): Time[] | undefined {
    // In 排上午不排周末 each time has a verb of its own.
    if (/^(time |name )*(study|put|putAt|go) .*time/.test(this.shape) && this.timePhrases[1])
      return undefined;
    let times = ALWAYS;
    for (const index of this.timePhrases.keys()) {
      const more = this.phrase(index, isAllowed);
      if (!more || unitsOf(more).some((unit) => unitsOf(times).includes(unit))) return undefined;
      times = intersect(times, more);
    }
    if (this.exceptedTime) {
      const hole = timesOf(this.exceptedTime, !isAllowed, this.setting);
      times = hole && overlap(times, hole) ? subtract(times, hole, this.setting.term) : [];
    }
    return unitsOf(times).length > 0 ? times : undefined;
  }
}
