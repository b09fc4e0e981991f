import { MAX_MEMORY_LENGTH, type MemoryKind, type Statement } from '#contracts/conversation/memory';
import { sentencesOf } from '#llm/text';
import { ASKS_TO_REMEMBER } from '../conversations/run';
import { normalised } from '../search/terms';
import {
  BEARS_ON_PLANNING,
  COMMAND,
  KINDS,
  LASTING,
  PASSING,
  PERSONAL,
  QUESTION,
  QUOTED,
  SECRET,
  SOMEONE_ELSE,
} from './cues';

const MAX_STATEMENTS = 20;
const MAX_SENTENCE_LENGTH = 1000;
const MIN_STATEMENT_LENGTH = 4;

export function kindOf(text: string): MemoryKind | undefined {
  const plain = normalised(text);
  return KINDS.find(([, pattern]) => pattern.test(plain))?.[0];
}

/** "I work on Fridays, so please re-plan" keeps its first half. */
function declaredPart(sentence: string): string {
  const clauses = sentence.split(/(?<=，|, )/);
  const declared = clauses.filter((clause) => {
    const plain = normalised(clause).trim();
    return !QUESTION.test(plain) && !COMMAND.test(plain);
  });
  return declared.join('').replace(/[\s，,。.!！;；]+$/, '');
}

function statementIn(sentence: string): Statement | undefined {
  if (sentence.length > MAX_SENTENCE_LENGTH) return undefined;
  const isExplicit = ASKS_TO_REMEMBER.test(sentence) && !/[?？吗]$/.test(sentence);
  const text = declaredPart(sentence.replace(ASKS_TO_REMEMBER, ''));
  const plain = normalised(text);
  if (text.length < MIN_STATEMENT_LENGTH || text.length > MAX_MEMORY_LENGTH) return undefined;
  if (SECRET.test(plain)) return undefined;
  if (isExplicit) return { text, kind: kindOf(text) ?? 'fact' };
  if (SOMEONE_ELSE.test(plain) || (PASSING.test(plain) && !LASTING.test(plain))) return undefined;

  if (PERSONAL.test(plain) || !BEARS_ON_PLANNING.test(plain)) return undefined;

  const kind = kindOf(text);
  return kind && { text, kind };
}

/** The sentences of a message that are to be remembered: on request, or as they bear on planning. */
export function statementsIn(message: string): Statement[] {
  const ownWords = message.replaceAll(QUOTED, ' ').replaceAll('\0', '');
  const statements = sentencesOf(ownWords).flatMap((sentence) => statementIn(sentence) ?? []);
  return statements.slice(0, MAX_STATEMENTS);
}
