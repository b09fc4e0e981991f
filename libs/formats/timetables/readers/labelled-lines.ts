import type { Wording } from '#contracts/language';
import { numbered } from '#contracts/words/import-notes';
import { MAX_ROWS } from '../../files/table';
import { type Column, columnsOf, isAside } from '../columns';
import { type ListValues, rowsOfListValues } from '../list-row';
import type { Reader } from '../reader';

const FIELD = /^([^:：]+)[:：](.*)$/;

interface Card {
  where: Wording;
  values: ListValues;
  /** Its lines that have no label, or one that means nothing to us. */
  others: string[];
}

function cardsIn(text: string): Card[] {
  const cards: Card[] = [];
  let opener: Column | undefined;
  text.split('\n', MAX_ROWS).forEach((line, index) => {
    const [, label = '', value = ''] = FIELD.exec(line) ?? [];
    const [column] = columnsOf([label]).keys();
    if (column === undefined) {
      if (!isAside(label)) cards.at(-1)?.others.push(line);
      return;
    }
    opener ??= column;
    if (column === opener) cards.push({ where: numbered('line', index), values: {}, others: [] });
    const { values = {} } = cards.at(-1) ?? {};
    values[column] = [values[column], value.trim()].filter(Boolean).join('\n');
  });
  return cards;
}

/** Pasted text with a field on each line: `课程名称：高等数学`, `时间：周一 1-2节`. */
export const labelledLines: Reader = {
  format: 'labelled-lines',
  read({ text, json }) {
    const cards = json.length > 0 ? [] : cardsIn(text);
    if (!cards.some(({ values: { name, title, day, when } }) => (name ?? title) && (day ?? when)))
      return undefined;
    return {
      rows: cards.flatMap(({ where, values, others }) => rowsOfListValues(where, values, others)),
    };
  },
};
