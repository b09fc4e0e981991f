// How often memory retrieval finds the right item: by words alone, and with the embeddings endpoint
// that EMBEDDING_MODEL and EMBEDDING_BASE_URL name. Each query goes through the running product.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually } from '../support/eventually.js';
import { startProduct } from '../support/product.js';
import { startModel } from '../support/test-model.js';

const { items, unrelated } = JSON.parse(
  readFileSync(new URL('fixtures/memory-cases.json', import.meta.url), 'utf8'),
);
const embeddingSettings = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => name.startsWith('EMBEDDING_')),
);

async function assertEmbedded(product) {
  const sql = 'SELECT id FROM agent_executor_memory_items WHERE vector IS NULL';
  assert.deepEqual(await product.sql('agent-executor', sql), [], 'Some items were not embedded');
}

async function measure(settings) {
  const model = await startModel();
  const product = await startProduct({ ...model.settings, ...settings });
  try {
    const student = await product.signUp();
    for (const { text } of items) await student.ok('POST', '/memory/items', { text });
    if (settings.EMBEDDING_MODEL) await eventually(() => assertEmbedded(product));

    const recalled = async (query) => {
      model.script = [{ tool: 'recall', args: { query } }];
      await student.chat('ok');
      return JSON.parse(model.lastToolResult()).memory;
    };
    const found = async (language) => {
      const ranks = [];
      for (const item of items) {
        for (const query of item[language]) ranks.push((await recalled(query)).indexOf(item.text));
      }
      const within = (count) => ranks.filter((rank) => rank >= 0 && rank < count).length;
      return `${within(5)} of ${ranks.length} (${within(1)} first)`;
    };
    let strays = 0;
    for (const query of unrelated) strays += (await recalled(query)).length;
    const row = {
      'same language': await found('same'),
      'other language': await found('other'),
      [`items for ${unrelated.length} unrelated queries`]: strays,
    };
    assert.doesNotMatch(product.logs(), /embeddings endpoint failed/);
    return row;
  } finally {
    model.stop();
    await product.stop();
  }
}

const results = { words: await measure({}) };
if (embeddingSettings.EMBEDDING_MODEL)
  results['words and embeddings'] = await measure(embeddingSettings);
console.table(results);
