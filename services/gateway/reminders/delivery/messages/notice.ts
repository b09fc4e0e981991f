import type { ReminderView } from '#contracts/reminders/inbox';
import { sayDate } from '#language/dates/say-date';
import { languageOf } from '#language/spelling';
import type { Notice } from './message';

/** A title and a place of this many characters fit WeCom's 2,048 bytes, the least that any takes. */
const MAX_CHARACTERS = 200;

const WORDS = {
  en: {
    due: (when: string): string => `Due ${when}`,
    late: 'This reminder is late.',
    test: { title: 'Test message', body: 'Your reminders will arrive here.' },
  },
  zh: {
    due: (when: string): string => `${when}截止`,
    late: '这条提醒来迟了。',
    test: { title: '测试消息', body: '你的提醒会发到这里。' },
  },
};

function shortened(text: string): string {
  const characters = Array.from(text);
  if (characters.length <= MAX_CHARACTERS) return text;
  return `${characters.slice(0, MAX_CHARACTERS - 1).join('')}…`;
}

/** In the language of its title. It gives the time itself, since "in 5 minutes" would go stale. */
export function reminderNotice(reminder: ReminderView): Omit<Notice, 'id'> {
  const { kind, title, location, start, all_day, late } = reminder;
  const language = languageOf(title);
  const words = WORDS[language];
  const when = sayDate(all_day ? start.slice(0, 10) : start, language);
  const parts = [
    kind === 'todo' || kind === 'deadline' ? words.due(when) : when,
    shortened(location),
    late && words.late,
  ];
  return { title: shortened(title), body: parts.filter(Boolean).join(' · '), reminder };
}

export function testNotice(id: string, channelName: string): Notice {
  return { id, ...WORDS[languageOf(channelName)].test, reminder: null };
}
