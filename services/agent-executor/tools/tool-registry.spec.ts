import { z } from 'zod';
import { Settings } from '#platform/settings';
import { defineTool } from './tool';
import { ToolRegistry } from './tool-registry';

const toolNamed = (name, fields = {}) =>
  defineTool({
    name,
    description: name,
    effect: 'read',
    input: z.strictObject({}),
    run: () => ({ result: name }),
    ...fields,
  });

const optionalInts = (...names) =>
  Object.fromEntries(names.map((name) => [name, z.int().optional()]));
const search = toolNamed('search', {
  input: z.strictObject({
    ...optionalInts('day', 'day_start', 'day_end', 'week_from', 'section_from', 'task_id'),
    moves: z.array(z.strictObject(optionalInts('new_day', 'new_slot_start'))).optional(),
  }),
});

function registryOf(tools, environment = {}) {
  const discovery = { getProviders: () => tools.map((instance) => ({ instance })) };
  const registry = new ToolRegistry(discovery, new Settings(environment));
  registry.onModuleInit();
  return registry;
}

const namesIn = (registry) => registry.descriptions().map(({ name }) => name);
const resolve = (text) => registryOf([search]).resolve({ name: 'search', arguments: text });

it('lists a tool that is registered late, once and in order', () => {
  const registry = registryOf([toolNamed('b')]);
  expect(namesIn(registry)).toEqual(['b']);

  registry.register(toolNamed('a'));
  registry.register(toolNamed('a'));

  expect(namesIn(registry)).toEqual(['a', 'b']);
});

it('withholds tools that are disabled or cannot work, also from calls', () => {
  const tools = [toolNamed('a'), toolNamed('b'), toolNamed('c', { isOffered: () => false })];
  const registry = registryOf(tools, { DISABLED_TOOLS: 'a' });

  expect(namesIn(registry)).toEqual(['b']);
  expect(() => registry.resolve({ name: 'a', arguments: '{}' })).toThrow('no tool "a"');
  expect(() => registryOf(tools, { DISABLED_TOOLS: 'd' })).toThrow('DISABLED_TOOLS');
});

it('refuses a name that providers would', () => {
  expect(() => toolNamed('web.search')).toThrow('web.search');
});

it.each([
  [{ taskId: 1 }, 'task_id'],
  [{ tsak_id: 1 }, 'task_id'],
  [{ id: 1 }, 'task_id'],
  [{ day_from: 1 }, 'day_start'],
  [{ start_day: 1 }, 'day_start'],
  [{ slot_start: 1 }, 'section_from'],
  [{ moves: [{ day: 1 }] }, 'new_day'],
])('answers %j by suggesting %s', (input, meant) => {
  expect(() => resolve(JSON.stringify(input))).toThrow(`Did you mean "${meant}"?`);
});

it('does not call a parameter unknown that another kind has', () => {
  const rule = z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('only'), days_of_week: z.int().optional() }),
    z.strictObject({ kind: z.literal('min_gap'), days: z.int() }),
  ]);
  const registry = registryOf([toolNamed('plan', { input: z.strictObject({ rule }) })]);
  const call = { name: 'plan', arguments: '{"rule":{"kind":"only","days":3}}' };

  expect(() => registry.resolve(call)).toThrow(
    /^"rule.days" does not go with this kind; leave it out.$/,
  );
});

it('reads null and no arguments as nothing given, and refuses broken JSON', () => {
  expect(resolve('{"day":null,"task_id":2}').input).toEqual({ task_id: 2 });
  expect(resolve('').input).toEqual({});
  expect(() => resolve('{"day":')).toThrow('not valid JSON');
});

it('shows the model only the bounds that tell it something', () => {
  const input = z.strictObject({
    id: z.int().min(1),
    section: z.int().min(1).max(16),
    pattern: z.array(z.iso.date()).min(1).max(1000).optional(),
  });

  expect(toolNamed('a', { input }).description.parameters).toEqual({
    type: 'object',
    properties: {
      id: { type: 'integer' },
      section: { type: 'integer', minimum: 1, maximum: 16 },
      pattern: { type: 'array', items: { type: 'string', format: 'date' } },
    },
    required: ['id', 'section'],
  });
});
