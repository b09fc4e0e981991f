import { CAUSE_WORDS } from '#contracts/causes';
import { REFUSAL_STATUSES } from '#contracts/refusal';
import { REFUSAL_WORDS } from './refusal-words';

const valuesIn = (template) => [...new Set(template.match(/(?<=\{)[\w:]+/g))].sort();

it.each([
  ...Object.keys(REFUSAL_STATUSES).map((code) => [code, REFUSAL_WORDS[code]]),
  ...Object.entries(CAUSE_WORDS),
])('words %s in both languages, with the same values', (_, { en, zh }) => {
  expect(en).toMatch(/^\P{Script=Han}+[.?]$/u);
  expect(zh).toMatch(/\p{Script=Han}/u);
  expect(valuesIn(zh)).toEqual(valuesIn(en));
});
