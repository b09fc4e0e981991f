import type { Passage } from '#contracts/conversation/context';
import { excerpt, sentencesOf } from '#llm/text';
import type { TokenCounter } from '#llm/token-counter';

const HEADING = 'Excerpts only; recall finds the rest.';
const MAX_SENTENCE_LENGTH = 200;
const MAX_CANDIDATES = 1000;
/** The most that the previous summary keeps when new excerpts compete with it. */
const PREVIOUS_SHARE = 0.6;

/** Words that mark goals, constraints and decisions. */
const COMMITMENT =
  /不要|不能|不想|别排|必须|一定|只能|希望|想要|打算|决定|目标|截止|考试|记住|喜欢|改成|之前|以后|\b(?:must|never|always|only|don't|can't|cannot|want|need|prefer|goal|deadline|due|exam|decided?|remember|instead)\b/i;

const WEIGHTS = { student: 2, commitment: 3, opening: 1, recency: 1, repeat: -5 };

interface Line {
  text: string;
  position: number;
  score: number;
}

export interface Extraction {
  previous: string;
  passages: Passage[];
  maxTokens: number;
  counter: TokenCounter;
}

interface Sentence {
  text: string;
  isStudents: boolean;
  isOpening: boolean;
}

function sentencesIn({ step, speaker, text }: Passage): Sentence[] {
  return sentencesOf(text).map((sentence, index) => ({
    text: `[${step}] ${speaker}: ${excerpt(sentence, MAX_SENTENCE_LENGTH, () => '…')}`,
    isStudents: speaker === 'student',
    isOpening: index === 0,
  }));
}

function sentencesKeptIn(summary: string): Sentence[] {
  const lines = summary.split('\n').filter((line) => line.trim() && line !== HEADING);
  return lines
    .flatMap((line) => (/^\[\d+\] /.test(line) ? [line] : sentencesOf(line)))
    .map((text) => ({ text, isStudents: !/^\[\d+\] assistant:/.test(text), isOpening: false }));
}

/** Best first. A sentence that differs from a later one only in its numbers counts as a repeat. */
function ranked(sentences: Sentence[]): Line[] {
  const shapeOf = (text: string): string => text.replaceAll(/\d+/g, '');
  const lastOfShape = new Map(sentences.map(({ text }, position) => [shapeOf(text), position]));
  const lines = sentences.map(({ text, isStudents, isOpening }, position) => {
    const score =
      Number(isStudents) * WEIGHTS.student +
      Number(COMMITMENT.test(text)) * WEIGHTS.commitment +
      Number(isOpening) * WEIGHTS.opening +
      Number(lastOfShape.get(shapeOf(text)) !== position) * WEIGHTS.repeat +
      (position / sentences.length) * WEIGHTS.recency;
    return { text, position, score };
  });
  return lines
    .filter(({ score }) => score >= 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_CANDIDATES);
}

async function bestWithin(
  lines: Line[],
  maxTokens: number,
  counter: TokenCounter,
): Promise<{ texts: string[]; tokens: number }> {
  const counts = await counter.count(lines.map(({ text }) => `${text}\n`));
  let tokens = 0;
  const chosen = lines.filter((_line, index) => {
    const withLine = tokens + (counts[index] ?? 0);
    if (withLine > maxTokens) return false;
    tokens = withLine;
    return true;
  });
  return { texts: chosen.sort((a, b) => a.position - b.position).map(({ text }) => text), tokens };
}

/** A summary that needs no model: the sentences most likely to matter, each with its step. */
export async function extractiveSummary(extraction: Extraction): Promise<string> {
  const { previous, passages, maxTokens, counter } = extraction;
  const [headingTokens = 0, previousTokens = 0] = await counter.count([`${HEADING}\n`, previous]);
  const room = maxTokens - headingTokens;

  const reserved = Math.min(previousTokens, room * PREVIOUS_SHARE);
  const fresh = await bestWithin(ranked(passages.flatMap(sentencesIn)), room - reserved, counter);
  const kept = await bestWithin(ranked(sentencesKeptIn(previous)), room - fresh.tokens, counter);
  return [HEADING, ...kept.texts, ...fresh.texts].join('\n');
}
