import fc from 'fast-check';
import { ModelError } from '#llm/model';
import { Crash, Simulation, STATE, tokensOf } from './testing/simulation';

const text = fc
  .record({
    unit: fc.constantFrom('word ', '题', '😀', '{"a":1},', '\n'),
    length: fc.oneof(fc.nat(40), fc.nat(1200), fc.nat(1200), fc.nat(20_000)),
  })
  .map(({ unit, length }) => unit.repeat(length / unit.length + 1));

const round = fc.record({
  text,
  reasoning: fc.oneof(fc.constant(''), text),
  results: fc.array(fc.option(text, { freq: 10 }), { maxLength: 4 }),
  crashAfterWrites: fc.option(fc.integer({ min: 1, max: 3 }), { freq: 2 }),
  overflows: fc.nat(15).map((roll) => roll === 15),
  bus: fc.constantFrom(
    'quiet',
    'quiet',
    'serves',
    'serves',
    'replays',
    'loses',
    'toggles',
    'idles',
  ),
});

const conversation = fc.record({
  budget: fc.constantFrom(6700, 8000, 16_000, 60_000),
  summary: text,
  turns: fc.array(fc.record({ text, rounds: fc.array(round, { minLength: 1, maxLength: 5 }) }), {
    minLength: 5,
    maxLength: 15,
    size: 'max',
  }),
});

const BUS = {
  quiet: () => undefined,
  serves: (chat) => chat.serve(),
  replays: (chat) =>
    chat
      .eventsOf('BudgetExceeded')
      .toReversed()
      .forEach((old) => chat.deliver(old)),
  loses: (chat) => (chat.unanswered = []),
  toggles: (chat) => (chat.isServiceUp = !chat.isServiceUp),
  idles: (chat) => (chat.now += 3_600_000),
};

function unpairedCalls(messages) {
  const results = (from) => {
    const end = messages.findIndex(({ role }, index) => index > from && role !== 'tool');
    return messages.slice(from + 1, end < 0 ? undefined : end).map(({ callId }) => callId);
  };
  return messages.filter(
    ({ role, toolCalls = [] }, index) =>
      role !== 'tool' && toolCalls.map(({ id }) => id).join() !== results(index).join(),
  );
}

async function play(chat, { crashAfterWrites, overflows, bus, ...reply }) {
  let refusals = Number(overflows);
  const provider = () => {
    if (refusals-- > 0) throw new ModelError('context-overflow', 'Too long.');
  };
  chat.writesUntilCrash = crashAfterWrites ?? Infinity;
  await chat.round({ ...reply, provider }).catch((error) => {
    if (!(error instanceof Crash)) throw error;
    chat.restart();
    return chat.round({ ...reply, provider });
  });
  BUS[bus](chat);
}

it('pairs every call, keeps the budget and loses no step, whatever is said, lost or killed', async () => {
  const seen = new Set();
  const holds = async ({ budget, summary, turns }) => {
    const chat = new Simulation({ budget });
    chat.summarise = () => summary;
    for (const [index, turn] of turns.entries()) {
      chat.post(`request ${index}: ${turn.text}`);
      for (const one of turn.rounds) {
        await play(chat, one);
        expect(chat.lastPrompt).toContain(`${STATE}\n\nrequest ${index}: `);
      }
    }

    expect(chat.requests.flatMap(unpairedCalls)).toEqual([]);
    expect(Math.max(...chat.requests.map(tokensOf))).toBeLessThanOrEqual(budget * 0.9);
    const { stepCount, summary: adopted } = chat.transcript;
    const firstIds = (count) => Array.from({ length: count }, (_, index) => index + 1);
    expect([...chat.stepsBetween(0, stepCount)].map(({ id }) => id)).toEqual(firstIds(stepCount));

    // The slices behind the present summary hold each of its steps exactly once.
    const summarised = chat
      .eventsOf('SummaryReceived')
      .flatMap(
        ({ after, through }) =>
          chat
            .eventsOf('BudgetExceeded')
            .find((slice) => slice.after === after && slice.through === through).passages,
      );
    const steps = summarised.map(({ step }) => step).filter((step) => step <= adopted.through);
    expect(steps).toEqual(firstIds(adopted.through));
    for (const { type, scope } of chat.events) seen.add([type, scope].filter(Boolean).join(' '));
  };
  await fc.assert(fc.asyncProperty(conversation, holds), { seed: 5, numRuns: 25 });

  expect([...seen]).toEqual(
    expect.arrayContaining([
      'ResultsMasked',
      'PromptOverflowed',
      'SummaryAdopted history',
      'SummaryAdopted loop',
      'StepsDropped history',
      'StepsDropped loop',
    ]),
  );
});
