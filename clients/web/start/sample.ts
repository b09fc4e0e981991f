import { sampleTerm } from '#client/sample-term';
import { inConversation, startNewConversation } from '../chat/conversation';
import { api } from '../data/api';
import { refresh } from '../data/queries';
import { language } from '../i18n/i18n';
import { showWeekOf } from '../week/shown-week';

/** Loads an invented term, plans it, and opens its first week of revision. */
export async function loadSample(today: string): Promise<void> {
  const { term, courses, goals } = sampleTerm(today, language.get());
  await api.put('/term', term);
  await api.post('/course/import', { courses });
  for (const goal of goals) await api.post('/task-class/add', goal);
  await inConversation(async (conversation_id) => {
    await api.post('/agent/plan', { conversation_id });
    await api.post('/agent/apply', { conversation_id });
  });
  startNewConversation();
  await refresh();
  showWeekOf(goals[0]?.start_date ?? today);
}
