import type { TermwiseClient } from '#client/client';
import type { DataOf } from '#client/routes';
import { addDays, firstWeekStartOf } from '#time/dates';

/** Week 0 is the current one. */
export async function agendaOfWeek(
  client: TermwiseClient,
  requested: number,
): Promise<DataOf<'get', '/schedule/agenda'>> {
  const [{ start_date }, { week }] = await Promise.all([
    client.get('/term'),
    client.get('/schedule/week', { week: requested }),
  ]);
  const first = addDays(firstWeekStartOf(start_date), (week - 1) * 7);
  return client.get('/schedule/agenda', { from: first, to: addDays(first, 6) });
}
