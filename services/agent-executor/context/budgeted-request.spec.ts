import { ModelError } from '#llm/model';
import { estimateTokens, rememberingCounter } from '#llm/token-counter';
import { textOf } from '../conversations/step';
import { Simulation, STATE, tokensOf, words } from './testing/simulation';

const overflow = () => new ModelError('context-overflow', 'Too long.');

const withWindow = (tokens) => (messages) => {
  if (tokensOf(messages) > tokens) throw overflow();
};

describe('counting', () => {
  it('counts each text once', async () => {
    const chat = new Simulation();
    const counted = [];
    chat.counter = rememberingCounter(async (texts) => {
      counted.push(...texts);
      return texts.map(estimateTokens);
    });
    for (let turn = 0; turn < 20; turn++)
      await chat.turn(words(300, `t${turn}`), { text: `Reply ${turn}` });

    expect(counted.length).toBeGreaterThan(40);
    expect(new Set(counted).size).toBe(counted.length);
  });

  it('sends a request that is far below the budget without waiting for the tokenizer', async () => {
    const chat = new Simulation({ budget: 80_000 });
    const sentBeforeCounting = [];
    chat.counter = rememberingCounter(async (texts) => {
      sentBeforeCounting.push(chat.requests.length);
      return texts.map(estimateTokens);
    });
    await chat.turn('Plan my week');

    expect(sentBeforeCounting).toEqual([1]);
    expect(chat.eventsOf('PromptMeasured')[0].parts.msg0).toBeLessThan(4500);
  });

  it("keeps the budget by the provider's count, where that is higher than ours", async () => {
    const chat = new Simulation({ budget: 20_000 });
    const reported = [];
    const provider = (messages) => {
      reported.push(Math.round(tokensOf(messages) * 1.6));
      return { promptTokens: reported.at(-1), completionTokens: 1 };
    };
    for (let turn = 0; turn < 40; turn++) await chat.turn(words(800), { provider });

    expect(Math.max(...reported)).toBeLessThanOrEqual(20_000);
  });

  it('does not grow requests for a provider that reports too little', async () => {
    const chat = new Simulation();
    const provider = (messages) => ({
      promptTokens: Math.round(tokensOf(messages) * 0.6),
      completionTokens: 1,
    });
    for (let turn = 0; turn < 20; turn++) await chat.turn(words(500), { provider });

    expect(Math.max(...chat.requests.map(tokensOf))).toBeLessThanOrEqual(8000);
  });
});

describe('one text that is too large', () => {
  it('shows both ends of a huge result, and says where the rest begins', async () => {
    const chat = new Simulation();
    const result = Array.from({ length: 200_000 }, (_, index) => index).join(' ');
    await chat.turn('Look', { text: 'Looking.', results: [result] });

    const [, head, offset] = /^([^]*)\n\[\d+ characters left out.*step 2 from offset (\d+)/.exec(
      chat.requests.at(-1).at(-1).text,
    );
    expect(chat.lastPrompt.endsWith('199999')).toBe(true);
    expect(head + textOf(chat.transcript.steps[1]).slice(Number(offset))).toBe(result);
    expect(chat.requests).toHaveLength(2);
    expect(tokensOf(chat.requests[1])).toBeLessThanOrEqual(8000);
  });

  it('fits a message of 20,000 Chinese characters into a window of 8,000 tokens', async () => {
    const chat = new Simulation();
    await chat.turn(`开头${'题'.repeat(19_996)}结尾`);

    expect(chat.lastPrompt).toMatch(/开头[^]*recall step 1[^]*结尾$/);
    expect(tokensOf(chat.requests[0])).toBeLessThanOrEqual(8000);
  });

  it('shortens the request before the rules, and names the cause when they alone are too many', async () => {
    const chat = new Simulation();
    chat.state = words(2400, 'rule');
    await chat.turn(words(1000));
    expect(chat.lastPrompt).toContain(chat.state);
    expect(tokensOf(chat.requests[0])).toBeLessThanOrEqual(7200);

    chat.state = words(3000, 'rule');
    await expect(chat.turn('Hello')).rejects.toThrow(/rules.*CONTEXT_BUDGET_TOKENS/);
    expect(chat.requests).toHaveLength(1);
  });
});

describe("a provider's overflow error", () => {
  it('is met by compacting and one more request, and the window is remembered', async () => {
    const chat = new Simulation({ budget: 80_000 });
    for (let turn = 0; turn < 60; turn++)
      await chat.turn(words(500), { provider: withWindow(16_000) });

    expect(chat.eventsOf('PromptOverflowed')).toHaveLength(1);
    expect(chat.requests).toHaveLength(61);
  });

  it('ends the round the second time, naming the setting', async () => {
    const chat = new Simulation();

    await expect(chat.turn('Hello', { provider: withWindow(100) })).rejects.toThrow(
      'CONTEXT_BUDGET_TOKENS',
    );
    expect(chat.requests).toHaveLength(2);
  });
});

describe('calls and results', () => {
  it('puts a result that follows the accept right after its call', async () => {
    const chat = new Simulation();
    chat.post('Save it');
    const [call] = await chat.round({ results: [null], reasoning: 'Ask first.' });
    chat.post('Yes');
    chat.answer(call, 'Saved.');
    await chat.round();

    expect(chat.requests.at(-1).slice(2)).toMatchObject([
      { role: 'assistant', reasoning: 'Ask first.', toolCalls: [call] },
      { role: 'tool', text: 'Saved.' },
      { role: 'user', text: `${STATE}\n\nYes` },
    ]);
  });

  it('shows a retried request once, without the answer that it replaces', async () => {
    const chat = new Simulation();
    await chat.turn('Why Monday?', { text: 'A poor answer.' });
    chat.post('Why Monday?', { retry: { groupId: 'g', messageIds: [1, 2], replacesReply: true } });
    await chat.round();

    expect(chat.requests[1]).toEqual(chat.requests[0]);
  });
});
