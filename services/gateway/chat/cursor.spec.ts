import fc from 'fast-check';
import { Cursor } from './cursor';

const block = { round: 1, channel: 'text' };
const attempts = fc.array(fc.string({ maxLength: 12 }), { minLength: 1, maxLength: 3 });
const pieces = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.nat(12)), { maxLength: 30 });

it('leads a client to the stored text, whatever deltas of whichever attempts it got before', () => {
  const property = fc.property(attempts, pieces, (texts, deltas) => {
    let cursor = new Cursor(0);
    let shown = '';
    const show = (edit) => {
      if (edit) shown = (edit.mode === 'append' ? shown : '') + edit.text;
      // The client reconnects after every frame.
      cursor = Cursor.parse(cursor.toString());
    };

    for (const [pick, start, length] of deltas) {
      const attempt = pick % texts.length;
      const offset = Math.min(start, texts[attempt].length);
      const text = texts[attempt].slice(offset, offset + length);
      show(cursor.takeDelta({ ...block, attempt: String(attempt), offset, text }));
    }
    show(cursor.takeStoredText({ ...block, attempt: '0', text: texts[0] }));

    expect([shown, cursor.toString()]).toEqual([texts[0], '0']);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

it('refuses an id that no frame had', () => {
  expect(() => Cursor.parse('12~nonsense')).toThrow('Last-Event-ID');
});
