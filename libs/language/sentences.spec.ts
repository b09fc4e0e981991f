import { BATCHES, grade, readBatch } from '#test/support/sentences';

const LEAST_SHARE_RIGHT = 0.85;

describe.each(BATCHES)('the sentences of %s', (batch) => {
  let sentencesThatAre;
  beforeAll(() => {
    const graded = readBatch(batch).map(grade);
    sentencesThatAre = (verdict) =>
      graded.filter((one) => one.verdict === verdict).map(({ sentence }) => sentence);
  });

  it('never lead to a wrong action', () => {
    expect(sentencesThatAre('wrong')).toEqual([]);
  });

  it('are mostly understood', () => {
    const share = sentencesThatAre('right').length / readBatch(batch).length;
    expect(share).toBeGreaterThanOrEqual(LEAST_SHARE_RIGHT);
  });
});
