import { addSampleTerm } from '#client/sample-term';
import { inConversation, startNewConversation } from '../chat/conversation';
import { api } from '../data/api';
import { refresh } from '../data/queries';
import { language } from '../i18n/i18n';
import { instantAt } from '../time/dates';
import { showWeekOf } from '../week/shown-week';

/** Loads an invented term, plans it, and opens its first week of work. */
export async function loadSample(today: string): Promise<void> {
  const { time_zone } = await api.get('/term');
  const firstDay = await addSampleTerm(api, {
    today,
    language: language.get(),
    instantAt: (local) => instantAt(local, time_zone),
  });
  await inConversation(async (conversation_id) => {
    await api.post('/agent/plan', { conversation_id });
    await api.post('/agent/apply', { conversation_id });
  });
  startNewConversation();
  await refresh();
  showWeekOf(firstDay);
}
