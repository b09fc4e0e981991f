import { readFileSync } from 'node:fs';
import { Parser } from '@asyncapi/parser';
import { Topics } from '#contracts/topics';

const ERROR = 0;

const openApi = JSON.parse(readFileSync('contracts/openapi.json', 'utf8'));
const operations = Object.values(openApi.paths).flatMap((item) => Object.values(item));

it('has a valid AsyncAPI document with a channel for every topic', async () => {
  const text = readFileSync('contracts/asyncapi.yaml', 'utf8');
  const { document, diagnostics } = await new Parser().parse(text);

  expect(diagnostics.filter(({ severity }) => severity === ERROR)).toEqual([]);
  const addresses = document.channels().map((channel) => channel.address());
  expect(addresses.sort()).toEqual(Object.values(Topics).sort());
});

it('gives every route a summary, a described reply and an id of its own', () => {
  const undescribed = operations.filter(
    ({ summary, responses }) => !summary || !responses[200]?.content,
  );
  expect(undescribed.map(({ operationId }) => operationId)).toEqual([]);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
});
