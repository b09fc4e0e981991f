import { MAX_ROWS } from '../../files/table';
import { type Column, columnsOf } from '../columns';
import { type ListValues, rowsOfListValues } from '../list-row';
import type { Reader } from '../reader';

const FIELD = /^([^:：]+)[:：](.*)$/;

interface Card {
  where: string;
  values: ListValues;
}

function cardsIn(text: string): Card[] {
  const cards: Card[] = [];
  let opener: Column | undefined;
  text.split('\n', MAX_ROWS).forEach((line, index) => {
    const [, label = '', value = ''] = FIELD.exec(line) ?? [];
    const [column] = columnsOf([label]).keys();
    if (column === undefined) return;
    opener ??= column;
    if (column === opener) cards.push({ where: `line ${index + 1}`, values: {} });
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
    if (!cards.some(({ values: { name, day, when } }) => name && (day ?? when))) return undefined;
    return { rows: cards.flatMap(({ where, values }) => rowsOfListValues(where, values)) };
  },
};
