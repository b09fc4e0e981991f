import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays } from '../../../dist/libs/time/dates.js';
import { loadFinals, nextMonday } from '../../support/finals.js';
import { startProduct } from '../../support/product.js';
import { bareNest, compare, movesOf, readsOf, requester, times } from './measure.mjs';

const CONNECTIONS = 16;

/** Requests a second, with one signed-in student per connection and the rate limiter at work. */
export async function throughput(cluster) {
  const product = await startProduct({ RATE_LIMIT_PER_MINUTE: '100000000' }, { cluster });
  const BARE_REPLY = join(product.folder, 'week.json');
  const bare = await bareNest({ ...product.env, BARE_REPLY });
  try {
    const students = await times(CONNECTIONS, () => product.signUp());
    for (const student of students) await loadFinals(student, { placed: true });
    const monday = addDays(nextMonday(), 13 * 7);
    const agenda = `/schedule/agenda?from=${monday}&to=${addDays(monday, 6)}`;
    writeFileSync(
      BARE_REPLY,
      await (await students[0].send('GET', '/schedule/week?week=14')).text(),
    );
    await bare.child.start();
    const bareRequests = (request) => students.map(() => requester(bare.origin, () => request));

    return {
      weekView: await compare({
        termwise: students.map(readsOf),
        bare: bareRequests({ path: '/read' }),
      }),
      agenda: await compare({
        termwise: students.map(({ origin, tokens }) =>
          requester(origin, () => ({ path: `/api/v1${agenda}` }), tokens.access_token),
        ),
        bare: bareRequests({ path: '/read' }),
      }),
      writes: await compare({
        termwise: students.map(movesOf),
        bare: bareRequests({ method: 'POST', path: '/write', body: {} }),
      }),
    };
  } finally {
    await bare.child.kill();
    await product.stop();
  }
}
