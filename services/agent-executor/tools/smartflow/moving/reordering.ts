import type { Rule } from '#contracts/planning/rule';
import { bindingRules } from '#planning/binding-rules';
import { itemsUnder } from '#domain/rules/rule-scopes';
import type { Schedule } from '#domain/schedule';
import { settingOf } from '#language/setting';
import { rulesIn } from '#language/wishes/read-wishes';
import type { Situation } from '../../../drafts/situation';
import { phrasesFor } from '../../../prompt/phrases';
import type { Question } from '../../tool';

const CLAUSE_END = /[，。！；,.!;\n]/;
const MAX_CLAUSES_READ = 50;

/** The items whose order these rules lift. */
export function idsFreedBy(schedule: Schedule, rules: readonly Rule[]): number[] {
  const lifting = rules.filter(({ kind }) => kind === 'any_order');
  return [...new Set(lifting.flatMap((rule) => itemsUnder(schedule, rule)))];
}

/** The items whose order a rule has lifted already. */
export function unorderedIds({ draft, now }: Situation): Set<number> {
  const rules = bindingRules(draft.schedule, now).map(({ rule }) => rule);
  return new Set(idsFreedBy(draft.schedule, rules));
}

/** Where our grammar cannot read all of the request, it reads what clauses it can. */
function rulesInRequest({ conversation, draft, now }: Situation): Rule[] {
  const wish = conversation.run?.wish ?? '';
  const setting = settingOf(draft.schedule, now);
  const whole = rulesIn(wish, setting);
  if (whole.length > 0) return whole;
  return wish.split(CLAUSE_END, MAX_CLAUSES_READ).flatMap((clause) => rulesIn(clause, setting));
}

/** A rule or the student's own words give leave. The model's say-so does not. */
export function lacksLeaveToReorder(itemIds: number[], situation: Situation): boolean {
  const unordered = unorderedIds(situation);
  const ordered = itemIds.filter((id) => !unordered.has(id));
  if (ordered.length === 0) return false;
  const allowed = new Set(idsFreedBy(situation.draft.schedule, rulesInRequest(situation)));
  return ordered.some((id) => !allowed.has(id));
}

export function reorderingQuestion(itemIds: number[], situation: Situation): Question {
  const phrases = phrasesFor(situation.conversation.run);
  return { title: phrases.reorderTitle, summary: phrases.outOfOrder(itemIds.length) };
}
