import { distance } from 'fastest-levenshtein';
import type { z } from 'zod';
import { describeIssues, Refusal } from '#contracts/refusal';
import type { Tool } from './tool';
import { namesAt } from './tool-schema';

const MAX_NAMES_CORRECTED = 5;
const MAX_NAME_LENGTH = 64;

/** Words that models use for one another, which spelling alone would not pair. */
const SAME_WORDS = new Map([
  ['from', 'start'],
  ['begin', 'start'],
  ['to', 'end'],
  ['until', 'end'],
  ['slot', 'section'],
]);

function wordsOf(name: string): string[] {
  return name
    .slice(0, MAX_NAME_LENGTH)
    .split(/[_-]|(?=[A-Z])/)
    .map((word) => SAME_WORDS.get(word.toLowerCase()) ?? word.toLowerCase());
}

function unlikeness(wrong: string[], right: string[]): number {
  const [wrongText, rightText] = [wrong.join(''), right.join('')];
  const spelling = distance(wrongText, rightText) / Math.max(wrongText.length, rightText.length);
  const sharedWords = wrong.filter((word) => right.includes(word)).length / wrong.length;
  const isContained = wrong.every((word) => right.includes(word)) ? 1 : 0;
  return spelling - sharedWords / 4 - isContained / 2;
}

/** The known name that a wrong one was most likely meant to be. */
export function closestName(wrong: string, known: readonly string[]): string | undefined {
  const scoreOf = (name: string): number => unlikeness(wordsOf(wrong), wordsOf(name));
  return known.toSorted((a, b) => scoreOf(a) - scoreOf(b))[0];
}

function correctNames(tool: Tool, { keys, path }: z.core.$ZodIssueUnrecognizedKeys): string {
  const known = namesAt(tool.description.parameters, path);
  const corrections = keys.slice(0, MAX_NAMES_CORRECTED).map((key) => {
    const name = [...path, key].join('.');
    // The nearest name may belong to yet another kind, and a model would follow the hint.
    if (known.includes(key)) return `"${name}" does not go with this kind; leave it out.`;
    const meant = closestName(key, known);
    const unknown = `Unknown parameter "${name}".`;
    return meant ? `${unknown} Did you mean "${meant}"?` : unknown;
  });
  if (keys.every((key) => known.includes(key))) return corrections.join(' ');
  return `${corrections.join(' ')} Known: ${known.join(', ') || 'none'}.`;
}

function parseJson(text: string, reviver?: (key: string, value: unknown) => unknown): unknown {
  try {
    return (text.trim() ? JSON.parse(text, reviver) : undefined) ?? {};
  } catch {
    throw new Refusal('invalid-input', 'The arguments are not valid JSON. Send the call again.');
  }
}

/** Checks arguments as a model wrote them, and refuses them in words from which it can mend the call. */
export function parseArguments(tool: Tool, text: string): unknown {
  const { input } = tool.declaration;
  const asWritten = input.safeParse(parseJson(text));
  if (asWritten.success) return asWritten.data;

  // Many models write null for a parameter that they mean to leave out.
  const parsed = input.safeParse(parseJson(text, (_key, value) => value ?? undefined));
  if (parsed.success) return parsed.data;

  const misnamed = parsed.error.issues.find((issue) => issue.code === 'unrecognized_keys');
  const message = misnamed ? correctNames(tool, misnamed) : describeIssues(parsed.error);
  throw new Refusal('invalid-input', message);
}
