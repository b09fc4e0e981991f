import fc from 'fast-check';
import { RRuleTemporal } from 'rrule-temporal';
import { EVENT_DEFAULTS } from '../calendar/event-fields';
import { occurrencesOf } from './occurrences';
import { WEEKDAY_CODES } from './recurrence-rule';

const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 7),
  numRuns: Number(process.env.FUZZ_RUNS ?? 200),
};
const MAX_COMPARED = 12;
const END = '20340101T000000Z';

const some = (value) => fc.uniqueArray(value, { minLength: 1, maxLength: 3 });
const fromEitherEnd = (max) => fc.integer({ min: -max, max }).filter(Boolean);
const weekday = fc.constantFrom(...WEEKDAY_CODES);
const nthWeekday = (max) => fc.tuple(fromEitherEnd(max), weekday).map((parts) => parts.join(''));
const months = some(fc.integer({ min: 1, max: 12 }));
const shape = (FREQ, parts = {}) => fc.record({ FREQ: fc.constant(FREQ), ...parts });

const rules = fc
  .tuple(
    fc.oneof(
      ...['DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'].map((frequency) => shape(frequency)),
      shape('DAILY', { BYDAY: some(weekday), BYMONTH: months }),
      shape('WEEKLY', { BYDAY: some(weekday), WKST: weekday }),
      shape('WEEKLY', { BYDAY: some(weekday), BYHOUR: some(fc.integer({ min: 4, max: 23 })) }),
      shape('MONTHLY', { BYDAY: some(nthWeekday(4)) }),
      shape('MONTHLY', { BYMONTHDAY: some(fromEitherEnd(31)) }),
      shape('MONTHLY', { BYDAY: some(weekday), BYSETPOS: some(fromEitherEnd(4)) }),
      shape('YEARLY', { BYMONTH: months, BYDAY: some(nthWeekday(4)) }),
      shape('YEARLY', { BYMONTH: months, BYMONTHDAY: some(fromEitherEnd(28)) }),
      shape('YEARLY', { BYYEARDAY: some(fromEitherEnd(365)) }),
      shape('YEARLY', { BYWEEKNO: some(fc.integer({ min: 2, max: 51 })), BYDAY: some(weekday) }),
    ),
    fc.integer({ min: 1, max: 4 }),
  )
  .map(([parts, INTERVAL]) =>
    Object.entries({ ...parts, INTERVAL })
      .map((part) => part.join('='))
      .join(';'),
  );

const starts = fc
  .tuple(fc.nat(730), fc.integer({ min: 4, max: 23 }))
  .map(([days, hour]) =>
    new Date(Date.UTC(2026, 0, 1 + days, hour, 30)).toISOString().slice(0, 19),
  );

const zones = fc.constantFrom(
  'Asia/Shanghai',
  'Europe/London',
  'America/New_York',
  'Australia/Sydney',
);

function theirs(rule, start, zone) {
  const rruleString = `DTSTART;TZID=${zone}:${start.replace(/[-:]/g, '')}\nRRULE:${rule}`;
  return new RRuleTemporal({ rruleString }).all((_, index) => index < MAX_COMPARED);
}

function ours(rrule, start, timeZone) {
  const event = { ...EVENT_DEFAULTS, id: 1, title: '', start, end: start, timeZone, rrule };
  const times = [];
  for (const occurrence of occurrencesOf(event, 'UTC', { from: 0, to: Infinity })) {
    if (times.push(occurrence.start) === MAX_COMPARED) break;
  }
  return times;
}

it('repeats as rrule-temporal does, by random rules and across summer time', () => {
  const endings = fc.oneof(
    fc.integer({ min: 1, max: MAX_COMPARED }).map((count) => `COUNT=${count}`),
    fc.constant(`UNTIL=${END}`),
  );
  const property = fc.property(rules, endings, starts, zones, (pattern, ending, near, zone) => {
    // RFC 5545 leaves open what a start means that the rule does not name.
    const [first] = theirs(`${pattern};UNTIL=${END}`, near, zone);
    fc.pre(first !== undefined);
    const [rule, start] = [`${pattern};${ending}`, first.toPlainDateTime().toString()];
    const expected = theirs(rule, start, zone).map((time) => time.epochMilliseconds);
    expect(ours(rule, start, zone)).toEqual(expected);
  });
  fc.assert(property, RUNS);
});
