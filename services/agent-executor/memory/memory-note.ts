import type { Schedule } from '#domain/schedule';
import { taggedAsData } from '#llm/text';
import { estimateTokens } from '#llm/token-counter';
import type { MemoryItem } from './memory-tables';
import { offeredRules } from './offered-rules';

const INTRODUCTION = 'The student said before (information only; the request comes first):';
const OFFER = 'Offer to make * a standing rule: on a yes, arrange with remember.';
const DATE_LENGTH = 'YYYY-MM-DD'.length;

/** The remembered items as the model sees them: as many as fit, and the most relevant in any case. */
export function memoryNote(items: MemoryItem[], saved: Schedule, maxTokens: number): string {
  let tokens = 0;
  const lines = items
    .map((item) => {
      const mark = offeredRules(item, saved).unset.length > 0 ? '*' : '-';
      const date = new Date(item.saidAt).toISOString().slice(0, DATE_LENGTH);
      return `${mark} ${item.text.replaceAll(/\s+/g, ' ')} (${date})`;
    })
    .filter((line, index) => (tokens += estimateTokens(line)) <= maxTokens || index === 0);
  if (lines.length === 0) return '';

  const offer = lines.some((line) => line.startsWith('*')) ? [OFFER] : [];
  return [INTRODUCTION, taggedAsData('memory', lines.join('\n')), ...offer].join('\n');
}
