import { z } from 'zod';
import type { AnsweredCall } from '../exchange';
import { plain } from '../../conversations/markdown';
import type { Words } from './words';

const anyResult = z.object({ error: z.string().optional(), say: z.string().optional() });

/** A result that was cut to fit the context is no JSON any more. */
function resultOf(text = ''): z.infer<typeof anyResult> {
  try {
    return anyResult.parse(JSON.parse(text));
  } catch {
    return { say: text };
  }
}

/** Every action words its own result. An undo that only made way for a correction is not told. */
export function reportOn(calls: AnsweredCall[], words: Words): string[] {
  const paragraphs = calls.flatMap(({ name, result }, index) => {
    const { error, say = '' } = resultOf(result);
    if (error !== undefined)
      return error.includes('did not accept') ? words.declined : plain(say || error);
    const isCorrecting = name === 'undo_change' && /^(set|log)_/.test(calls[index + 1]?.name ?? '');
    return isCorrecting
      ? []
      : say.split('\n\n').map((part) => part.split('\n').map(plain).join('\n'));
  });
  // "Nothing reaches your calendar until you save" is said once, at the end.
  return paragraphs.filter(
    (paragraph, index) => paragraph && paragraphs.lastIndexOf(paragraph) === index,
  );
}
