import fc from 'fast-check';
import { excerptWithin } from './text';
import { rememberingCounter } from './token-counter';
import { countTokens } from './tokens';

const counter = rememberingCounter(async (texts) => texts.map(countTokens));
const omission = () => '[…]';

const run = fc
  .tuple(fc.constantFrom('plain words ', '线性代数', '👩‍🎓', ' ', '<|endoftext|>'), fc.nat(150))
  .map(([unit, times]) => unit.repeat(times));
const mixedText = fc.array(run, { maxLength: 4 }).map((runs) => runs.join(''));

it("keeps within the limit by tiktoken's count, and cuts nothing short or through a character", async () => {
  const holds = async (text, maxTokens) => {
    const bound = counter.upperBound(text);
    const shown = await excerptWithin(text, maxTokens, { counter, omission });

    expect(bound).toBeGreaterThanOrEqual(countTokens(text));
    expect(countTokens(shown)).toBeLessThanOrEqual(maxTokens);
    expect(shown.isWellFormed()).toBe(true);
    if (bound <= maxTokens) expect(shown).toBe(text);
    if (shown !== text) expect(shown).toContain(omission());
  };
  await fc.assert(fc.asyncProperty(mixedText, fc.integer({ min: 10, max: 600 }), holds), {
    seed: 1,
    numRuns: 40,
  });
});
