import type { Rule } from '#contracts/planning/rule';
import { addDays, daysBetween } from '#time/dates';
import { clockTimeOf } from '#time/span';
import { act, type Doubt, type Intent, type Understanding, UNDO } from '../intent';
import type { Setting } from '../setting';
import { inContext } from './context';
import { narrowingIn, withAntecedents, withCorrection } from './references';
import { rulesOf } from './rules-of';
import { isReason, type Said, type Statement } from './said';
import { idsOf, isNamed, itemsIn } from './scope';
import { statementsIn } from './statements';
import { ALWAYS, daysOf, STEP_MINUTES, wholeWeekOf } from './time';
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

const MAX_EXPLAINED_ITEMS = 4;

const explanations = (itemIds: number[], at?: string): Intent[] =>
  itemIds.slice(0, MAX_EXPLAINED_ITEMS).map((task_id) => act('explain', { task_id, at }));

/** "Why is X on Friday?" asks about its place; if it is not on Friday, the question is why not. */
function why({ scope, times }: Statement, setting: Setting): Intent[] | Doubt {
  const there =
    !times && !isNamed(scope)
      ? setting.draftedIds
      : idsOf(itemsIn(scope, setting, times ?? ALWAYS));
  if (there.length > 0) return explanations(there);
  if (scope.goalIds) return explanations(idsOf(itemsIn(scope, setting)));
  const [itemId, ...others] = scope.itemIds ?? [];
  if (itemId === undefined || others.length > 0) return 'which-item';
  const [placed, time] = [setting.schedule.placements[itemId], times?.[0]];
  if (!time || !placed) return explanations([itemId]);

  const own = daysBetween(setting.term.startDate, placed.date);
  const [day = own] = daysOf({ days: time.weekdays && wholeWeekOf(own), ...time }) ?? [];
  const [date, step] = [addDays(setting.term.startDate, day), time.hours?.[0]];
  return explanations([itemId], step ? `${date}T${clockTimeOf(step * STEP_MINUTES)}` : date);
}

function planning(wishes: Statement[], setting: Setting): Intent[] {
  const ofKind = (...kinds: Said['kind'][]): Statement[] =>
    wishes.filter(({ kind }) => kinds.includes(kind));
  if (
    ofKind('keep').some(({ times, clause, scope }) => !times && !clause.isScoped && !isNamed(scope))
  )
    return [{ kind: 'leave', rules: [] }];

  const rules = rulesOf(wishes, setting);
  const permissions = ofKind('allow').flatMap(({ times = [], scope }): Intent[] =>
    scope.itemIds ? [] : [{ kind: 'allow', times, goalIds: scope.goalIds }],
  );
  if (ofKind('avoid', 'only', 'move', 'limit', 'gap', 'anyOrder', 'plan').length === 0) {
    const restrains = ofKind('keep', 'keepOut', 'sameWeek', 'hold').length > 0;
    return restrains ? [...permissions, { kind: 'leave', rules }] : permissions;
  }
  const chosen = ofKind('plan').flatMap(({ scope }) => scope.goalIds ?? []);
  const goalIds = chosen.length > 0 ? chosen : undefined;
  const words = wishes.flatMap(({ clause }) => clause.tokens);
  const mayBeOnce =
    !words.some(
      ({ kind, atom }) => kind === 'standing' || (atom?.unit === 'weekdays' && atom.isHabitual),
    ) &&
    ofKind('avoid', 'move').some(({ times }) =>
      times?.some(({ weekdays, days }) => weekdays && !days),
    );
  const isInferred = wishes.every((wish) => wish.isInferred);
  return [...permissions, { kind: 'arrange', rules, mayBeOnce, isInferred, goalIds }];
}

/** All the wishes of a message become one arrangement, which comes after any undo and before any save. */
function intentsOf(wishes: Statement[], setting: Setting): Intent[] | Doubt {
  // 上周六我没空 tells a story.
  const isOver = ({ kind, times }: Said): boolean | undefined =>
    ['avoid', 'only'].includes(kind) &&
    times?.every((time) => daysOf(time)?.every((day) => day < setting.todayInTerm));
  if (wishes.some(isOver)) return 'past';
  const question = wishes.find(({ kind }) => kind === 'why');
  const answers = question ? why(question, setting) : [];
  if (typeof answers === 'string') return answers;

  const ifSaid = (kind: Said['kind'], intent: Intent): Intent[] =>
    wishes.some((wish) => wish.kind === kind) ? [intent] : [];
  const intents = [
    ...answers,
    ...ifSaid('rules', { kind: 'rules' }),
    ...ifSaid('undo', UNDO),
    ...planning(wishes, setting),
    ...ifSaid('save', act('save_draft', {})),
  ];
  if (intents.length > 0) return intents;
  const last = wishes.at(-1)?.kind;
  return last === 'help' || last === 'thanks' ? [{ kind: last }] : 'unclear';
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
