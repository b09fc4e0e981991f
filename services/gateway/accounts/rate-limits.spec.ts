import { Settings } from '#platform/settings';
import { RateLimits } from './rate-limits';

it('stops guesses at a password while the cache is away, in whatever case the name is typed', async () => {
  const away = { increment: async () => undefined, delete: async () => undefined };
  const limits = new RateLimits(away, new Settings({}));
  const guess = (name) =>
    limits
      .guardPassword({ setHeader() {} }, name, () => Promise.reject({ code: 'wrong-password' }))
      .catch(({ code }) => code);

  for (let count = 0; count < 10; count++) expect(await guess('mei')).toBe('wrong-password');
  expect(await guess('MEI')).toBe('rate-limited');
});
