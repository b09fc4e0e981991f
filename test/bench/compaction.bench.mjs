// One conversation of 1,000 turns against a scripted model: how much the summariser reads per token
// written, and what a turn costs late on against early on.
// Arguments: [--budget TOKENS] [--notes LINES_PER_MESSAGE]
import { parseArgs } from 'node:util';
import { countTokens } from '../../dist/libs/llm/tokens.js';
import { startProduct } from '../support/product.js';
import { startModel } from '../support/test-model.js';
import { median, sum } from './numbers.mjs';

/** The turns around 100 and around 1,000. Each span covers more than one cycle of compaction. */
const [EARLY, LATE, SPAN] = [100, 1000, 100];
const { values } = parseArgs({
  options: {
    budget: { type: 'string', default: '80000' },
    notes: { type: 'string', default: '40' },
  },
});

const textOf = ({ messages, tools }) => [
  ...messages.flatMap((one) => [one.content ?? '', JSON.stringify(one.tool_calls) ?? '']),
  JSON.stringify(tools) ?? '',
];

const counts = new Map();
const tokensIn = (text) => counts.get(text) ?? counts.set(text, countTokens(text)).get(text);
const tokensOf = (body) => sum(textOf(body).map(tokensIn));

const model = await startModel();
let summaryCount = 0;
// The worst case: every summary is as long as the instruction allows.
model.aside = ({ messages }) => {
  const words = /under (\d+) words/.exec(messages[0].content)?.[1];
  return {
    text: words
      ? `No. ${++summaryCount}: ${'revised trigonometry '.repeat(words / 2)}`
      : 'Revision',
  };
};
const product = await startProduct({ ...model.settings, CONTEXT_BUDGET_TOKENS: values.budget });
const student = await product.signUp();

async function takeTurn(chat) {
  const turn = ++chat.turns;
  const line = (_, index) =>
    `${chat.name} day ${turn}, set ${index}: solved ${(turn * 37 + index) % 97} problems.`;
  const message = Array.from({ length: Number(values.notes) }, line).join('\n');
  const reply = `Noted for day ${turn}.`;
  model.script = [...(turn % 3 === 0 ? [{ tool: 'get_overview' }] : []), { text: reply }];

  const began = performance.now();
  chat.id = (await student.chat(message, chat.id)).id;
  const ms = performance.now() - began;

  const requests = model.requests.splice(0).map((body) => ({ body, tokens: tokensOf(body) }));
  const asked = requests.filter(({ body }) => body.tools).map(({ tokens }) => tokens);
  const summaries = requests.filter(({ body }) =>
    body.messages[0].content.includes('running summary'),
  );
  totals.written += countTokens(message) + countTokens(reply);
  totals.read += sum(summaries.map(({ tokens }) => tokens));
  totals.peak = Math.max(totals.peak, ...requests.map(({ tokens }) => tokens));
  return { ms, tokens: sum(asked) };
}

const totals = { written: 0, read: 0, peak: 0 };
const young = { name: 'Algebra', turns: 0 };
const old = { name: 'Physics', turns: 0 };
const costs = { early: [], late: [] };
try {
  while (old.turns < LATE - SPAN / 2) await takeTurn(old);
  while (young.turns < EARLY - SPAN / 2) await takeTurn(young);
  // Interleaved, so that both meet the same load on the machine.
  for (let turn = 0; turn < SPAN; turn++) {
    costs.early.push(await takeTurn(young));
    costs.late.push(await takeTurn(old));
  }
} finally {
  model.stop();
  await product.stop();
}

function compared(pick, reduce) {
  const [early, late] = [costs.early, costs.late].map((turns) => reduce(turns.map(pick)));
  return `${Math.round(early)} → ${Math.round(late)} (${(late / early).toFixed(2)} times)`;
}
const mean = (numbers) => sum(numbers) / numbers.length;
console.table({
  'tokens written': totals.written,
  summaries: summaryCount,
  'read by the summariser per token written': (totals.read / totals.written).toFixed(2),
  'largest request': `${totals.peak} of ${values.budget}`,
  'median ms a turn, turn 100 → 1,000': compared(({ ms }) => ms, median),
  'mean prompt tokens a turn, turn 100 → 1,000': compared(({ tokens }) => tokens, mean),
});
