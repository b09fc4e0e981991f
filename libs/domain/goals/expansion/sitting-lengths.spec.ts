import { DAY_MINUTES } from '#time/span';
import { NEW_STUDENT_SETTINGS } from '../../study-settings';
import { sittingLimit } from './sitting-lengths';

const SETTINGS = { ...NEW_STUDENT_SETTINGS, maxSessionMinutes: 120, maxMinutesPerDay: null };

/** A stretch a day. */
const stretches = (...lengths) =>
  lengths.map((length, day) => ({ start: day * DAY_MINUTES, end: day * DAY_MINUTES + length }));

it.each([
  ['the longest in which all of it fits', 240, stretches(120, 120), 120],
  ['shorter, if only then all of it fits', 240, stretches(120, 60, 60, 60), 60],
  ['shorter, if much more of it then fits', 540, stretches(120, 60, 60, 60, 60, 60), 60],
  ['not shorter for a few minutes more', 600, stretches(120, 120, 120, 30), 120],
])('makes sittings %s', (_rule, minutes, free, limit) => {
  expect(sittingLimit([minutes], { free, habitMinutes: new Map() }, SETTINGS)).toBe(limit);
});

it.each([
  ['the daily limit', 600, { maxMinutesPerDay: 120 }],
  ['the only free stretch', 120, {}],
])('makes sittings short enough to share %s with a habit', (_what, stretch, settings) => {
  const habitMinutes = new Map([0, 1, 2].map((day) => [day, 20]));
  const time = { free: stretches(stretch, stretch, stretch), habitMinutes };
  expect(sittingLimit([240], time, { ...SETTINGS, ...settings })).toBe(90);
});
