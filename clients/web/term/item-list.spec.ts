import { itemsFromList } from './item-list';

const before = [
  { id: 1, content: 'Limits', duration: 3 },
  { id: 2, content: 'Series', duration: 1 },
];
const idsOf = (text) => itemsFromList(text, 2, before).map(({ id }) => id);

it('reads a list with bullets, blank lines and any line ending as a clean one', () => {
  const pasted = '\ufeff- Limits\r\n\r\n•\tSeries \r  * -1 and roots\n';
  expect(itemsFromList(pasted, 2)).toEqual(itemsFromList('Limits\nSeries\n-1 and roots', 2));
  expect(itemsFromList(pasted, 2).map(({ content }) => content)).toEqual([
    'Limits',
    'Series',
    '-1 and roots',
  ]);
});

it('keeps the item and the length of a line that has moved', () => {
  expect(itemsFromList('Series\nIntegrals\nLimits', 2, before)).toEqual([
    before[1],
    { content: 'Integrals', duration: 2 },
    before[0],
  ]);
});

it('keeps the item of a line that was reworded', () => {
  expect(idsOf('Limits\nPower series')).toEqual([1, 2]);
});

it('never gives one item to two lines', () => {
  expect(idsOf('Series\nSeries')).toEqual([2, undefined]);
  expect(idsOf('Integrals\nLimits')).toEqual([undefined, 1]);
});
