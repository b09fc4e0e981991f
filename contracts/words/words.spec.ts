import { REFUSAL_STATUSES } from '../refusal';
import { CAUSE_WORDS } from './causes';
import { NOTE_WORDS } from './import-notes';
import { REFUSAL_WORDS } from './refusals';

const valuesIn = (template) => [...new Set(template.match(/(?<=\{)[\w:]+/g))].sort();
const wordsIn = (template) => template.replace(/\{.+?\}/g, '');

it.each([
  ['refusal', Object.keys(REFUSAL_STATUSES), REFUSAL_WORDS],
  ['cause', Object.keys(CAUSE_WORDS), CAUSE_WORDS],
  ['import note', Object.keys(NOTE_WORDS), NOTE_WORDS],
])('words each %s in both languages, with the same values', (_, codes, words) => {
  for (const code of codes) {
    const { en = '', zh = '' } = words[code] ?? {};
    expect([code, wordsIn(en), wordsIn(zh), valuesIn(zh)]).toEqual([
      code,
      expect.stringMatching(/^\P{Script=Han}+$/u),
      expect.stringMatching(/[\p{Script=Han}，：]/u),
      valuesIn(en),
    ]);
  }
});
