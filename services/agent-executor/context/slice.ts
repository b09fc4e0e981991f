import type { Passage } from '#contracts/conversation/context';
import { excerpt } from '#llm/text';
import { speakerOf, type Step, textOf } from '../conversations/step';

/** Half of what Kafka takes in one message. The steps beyond it go with the next slice. */
const MAX_SLICE_BYTES = 500_000;
const MAX_PASSAGE_LENGTH = 40_000;
/** Results of earlier turns are stale; those of the current loop are what the model works from. */
const MAX_OLD_RESULT_LENGTH = 200;
const MAX_LOOP_RESULT_LENGTH = 4000;

const omission = (from: number, to: number): string => ` [${to - from} characters left out] `;

function passageOf(step: Step, loopStart: number): Passage {
  const resultLength = step.id < loopStart ? MAX_OLD_RESULT_LENGTH : MAX_LOOP_RESULT_LENGTH;
  const text = textOf(step, (result) => excerpt(result, resultLength, omission));
  return {
    step: step.id,
    speaker: speakerOf(step),
    text: excerpt(text, MAX_PASSAGE_LENGTH, omission),
  };
}

/** As many of the steps as one `BudgetExceeded` can carry. */
export async function sliceOf(steps: AsyncIterable<Step>, loopStart: number): Promise<Passage[]> {
  const passages: Passage[] = [];
  let bytes = 0;
  for await (const step of steps) {
    const passage = passageOf(step, loopStart);
    bytes += Buffer.byteLength(JSON.stringify(passage));
    if (bytes > MAX_SLICE_BYTES) break;
    passages.push(passage);
  }
  return passages;
}
