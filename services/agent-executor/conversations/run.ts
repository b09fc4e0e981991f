import { BUILT_IN_MODEL } from '#contracts/conversation/built-in-model';
import type { ChangeReceipt } from '#contracts/conversation/draft';
import type { Understood } from '#contracts/conversation/entry';
import type { ConversationEvent } from '#contracts/conversation/events';
import type { Statement } from '#contracts/conversation/memory';
import type { RunOptions } from '#contracts/conversation/run-events';
import type { Language } from '#contracts/language';
import { tellsOfChange } from '#domain/drafts/receipt-words';
import { folded, languageOf } from '#language/spelling';
import { sentencesOf } from '#llm/text';

export const ASKS_TO_REMEMBER =
  /^(?:请?你?(?:帮我)?记住|请?记一下|(?:please )?(?:remember|note|keep in mind)(?! to\b| when\b)(?: that)?\b)[:：,，\s]*/i;

export const asksToRemember = ({ request }: Run): boolean =>
  sentencesOf(request).some((sentence) => ASKS_TO_REMEMBER.test(sentence));

const NAMED_BY_STUDENT = ['task_class', 'calendar_event', 'course'];

export interface AnsweredCall {
  round: number;
  fingerprint: string;
  changed: boolean;
}

/** The work on one message, from its posting to the end of its reply. */
export interface Run {
  id: string;
  /** The message's text. */
  request: string;
  /** The words that the work is for: `request`, unless that only accepts or answers something. */
  wish: string;
  /** That of `wish`; what code says is in it. */
  language: Language;
  options: RunOptions;
  /** The stream's version before the run's message. */
  startVersion: number;
  retryGroupId?: string;
  epoch: number;
  rounds: number;
  hasSpoken: boolean;
  isActive: boolean;
  isStopping?: boolean;
  /** Why the built-in interpreter answers in the model's place, if it does. */
  standInReason?: string;
  /** As the client has been shown it. */
  reply: { text: string; reasoning: string; reasoningMs: number; model?: string };
  receipts: ChangeReceipt[];
  answeredCalls: AnsweredCall[];
  /** Where the calendar had overtaken the draft. */
  clashes: string[];
  /** The steps that the user approved for the wish. */
  plan?: string[];
  /** What the reply's card shows, and what that of the reply before showed. */
  understood?: Understood;
  understoodBefore?: Understood;
  remembered?: Statement[];
  /** Of the message before, for "forget that". */
  rememberedBefore?: Statement[];
}

export type EventOfType<Type> = Extract<ConversationEvent, { type: Type }>;

export const languageOfRun = (run: Run | undefined): Language => run?.language ?? 'en';

export function startRun(posted: EventOfType<'MessagePosted'>, version: number, last?: Run): Run {
  // "2h" and "ok" belong to either language.
  const tellsLanguage = !posted.resumes && /\p{Script=Han}|[a-z]{3}/iu.test(posted.text);
  return {
    id: posted.runId,
    request: posted.text,
    wish: posted.resumes && last ? last.wish : posted.text,
    language: last && !tellsLanguage ? last.language : languageOf(posted.text),
    plan: posted.resumes ? last?.plan : undefined,
    understood: posted.resumes ? last?.understood : undefined,
    understoodBefore: last?.understood,
    remembered: posted.remembered,
    rememberedBefore: last?.remembered,
    options: posted.options,
    startVersion: version,
    retryGroupId: posted.retry?.groupId,
    epoch: 0,
    rounds: 0,
    hasSpoken: false,
    isActive: true,
    reply: { text: '', reasoning: '', reasoningMs: 0 },
    receipts: [],
    answeredCalls: [],
    clashes: [],
  };
}

/** What the client is shown of a model's reply. */
export function shownOf(replied: EventOfType<'ModelReplied'>): { text: string; reasoning: string } {
  const { text, preface = '', reasoning, hidesReasoning } = replied;
  return {
    text: text === '' && preface.trim() === '' ? '' : preface + text,
    reasoning: hidesReasoning ? '' : reasoning,
  };
}

/** A sentence that becomes a goal, an event, a course or a rule is kept there, and not in memory as well. */
function stillRemembered(
  { remembered }: Run,
  { receipt, todoChanges = [] }: EventOfType<'ToolAnswered'>,
): Statement[] | undefined {
  const edits = receipt?.edits ?? [];
  if (
    remembered?.length === 1 &&
    edits.some(({ entity, action }) => entity === 'rule' && action === 'added')
  )
    return undefined;
  const named = edits.filter(({ entity }) => NAMED_BY_STUDENT.includes(entity));
  const titles = [...named.map(({ name }) => name), ...todoChanges.map(({ title }) => title)].map(
    (title) => folded(title).split(' '),
  );
  const kept = remembered?.filter(
    ({ text }) => !titles.some((words) => words.every((word) => folded(text).includes(word))),
  );
  return kept?.length ? kept : undefined;
}

function afterReply(run: Run, replied: EventOfType<'ModelReplied'>): Run {
  const shown = shownOf(replied);
  const reply = {
    text: run.reply.text + shown.text,
    reasoning: [run.reply.reasoning, shown.reasoning].filter(Boolean).join('\n\n'),
    reasoningMs: run.reply.reasoningMs + (shown.reasoning ? (replied.reasoningMs ?? 0) : 0),
    model: replied.model,
  };
  const hasSpoken = run.hasSpoken || replied.text.trim() !== '';
  // The interpreter acts on a sentence or says that it changed nothing, so it remembers only when asked.
  const isUnasked = replied.model === BUILT_IN_MODEL && run.remembered && !asksToRemember(run);
  return {
    ...run,
    remembered: isUnasked ? undefined : run.remembered,
    rounds: replied.round,
    hasSpoken,
    reply,
    understood: replied.understood ?? run.understood,
  };
}

function afterAnswer(run: Run, answer: EventOfType<'ToolAnswered'>): Run {
  const { receipt, alsoSaved, fingerprint } = answer;
  const besides = alsoSaved ? [{ saved: true, summary: alsoSaved, changes: [] }] : [];
  const changed = receipt !== undefined && (receipt.saved || tellsOfChange(receipt));
  const answered = fingerprint ? [{ round: run.rounds, fingerprint, changed }] : [];
  return {
    ...run,
    // What was refused stays on the card, to be mended.
    understood:
      answer.failed && run.understood ? { ...run.understood, is_added: false } : run.understood,
    receipts: [...run.receipts, ...besides, ...(receipt ? [receipt] : [])],
    answeredCalls: [...run.answeredCalls, ...answered],
    remembered: stillRemembered(run, answer),
  };
}

export function evolveRun(run: Run, event: ConversationEvent): Run {
  switch (event.type) {
    case 'RunClaimed':
      return { ...run, epoch: event.epoch };
    case 'InterpreterStoodIn':
      return { ...run, standInReason: event.reason };
    case 'ModelReplied':
      return afterReply(run, event);
    case 'RemarkAdded':
      return { ...run, reply: { ...run.reply, text: run.reply.text + event.text } };
    case 'ToolAnswered':
      return afterAnswer(run, event);
    case 'PlanApproved':
      return { ...run, plan: event.steps };
    case 'DraftRepaired':
      return { ...run, clashes: event.clashes, receipts: [...run.receipts, event.receipt] };
    case 'StopRequested':
      return { ...run, isStopping: true };
    case 'RunEnded':
      return { ...run, isActive: false };
    default:
      return run;
  }
}
