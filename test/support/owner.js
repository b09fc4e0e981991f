// A student who has one of everything, each named with a marker that no one else may see.
const { loadFinals, NO_WEEKENDS } = require('./finals');
const { inboxWith, remind } = require('./reminders');

const MARKER = 'OWNERS-SECRET';

async function addStudy(owner, model) {
  const finals = await loadFinals(owner, { placed: true });
  const [{ id: goalId, item_ids: itemIds }] = finals.classes;
  const path = (verb) => `/task-class/${verb}?task_class_id=${goalId}`;
  const shown = await owner.ok('GET', path('get'));
  const items = shown.items.map((item) => ({ ...item, content: MARKER }));
  await owner.ok('PUT', path('update'), { ...shown, name: MARKER, items });

  model.script = [{ tool: 'arrange', args: { rules: [NO_WEEKENDS] } }, { text: MARKER }];
  const conversation = await owner.chat(MARKER, undefined, finals.extra);
  return {
    task_class_id: goalId,
    task_class_ids: [goalId],
    except_task_class_ids: [goalId],
    task_item_id: itemIds[0],
    task_item_ids: itemIds,
    task_ids: itemIds,
    except_task_ids: itemIds,
    conversation_id: conversation.id,
  };
}

async function addTimetable(owner) {
  const course_id = 1;
  const course = await owner.ok('PUT', '/course', { course_id, course_name: MARKER });
  const { current_term_id } = await owner.ok('GET', '/term/list');
  const term = await owner.ok('POST', '/term', { name: MARKER, start_date: '2090-01-02' });
  await owner.ok('PUT', '/term/current', { term_id: current_term_id });
  const lessonId = course.lessons[0].event_id;
  return { course_id, term_id: term.id, event_id: lessonId, embed_course_event_id: lessonId };
}

async function addReminders(owner, url) {
  await remind(owner, MARKER);
  const [{ id }] = await inboxWith(owner, [MARKER]);
  const channel = await owner.ok('POST', '/reminders/channels', {
    kind: 'webhook',
    url,
    name: MARKER,
  });
  await owner.ok('POST', '/reminders/channels/test', { id: channel.id });
  await owner.ok('PUT', '/reminders/channels', { id: channel.id, enabled: false });
  return {
    '/reminders/dismiss': id,
    '/reminders/snooze': id,
    '/reminders/channels': channel.id,
    '/reminders/channels/test': channel.id,
  };
}

/** Gives the owner's ids by field name. A field that is just called `id` goes by its route's path. */
async function ownEverything(owner, model, calendarUrl) {
  const added = async (path, body) => (await owner.ok('POST', path, body)).id;
  const ids = { ...(await addStudy(owner, model)), ...(await addTimetable(owner)) };
  await owner.ok('POST', '/rules', { rules: [{ kind: 'avoid', sections: [12] }], words: MARKER });
  const memoryId = await added('/memory/items', { text: MARKER });
  const subscriptionId = await added('/calendar/subscriptions', { url: calendarUrl, name: MARKER });

  return {
    ...ids,
    ...(await addReminders(owner, calendarUrl)),
    user_id: owner.id,
    task_id: await added('/task/create', { title: MARKER, priority_group: 1 }),
    '/user/api-tokens': await added('/user/api-tokens', { name: MARKER }),
    '/calendar/events': await added('/calendar/events', { title: MARKER, start: '2090-01-02' }),
    '/calendar/subscriptions': subscriptionId,
    '/calendar/subscriptions/refresh': subscriptionId,
    '/memory/items': memoryId,
    '/memory/accept-rules': memoryId,
    '/rules': (await owner.ok('GET', '/rules')).rules[0].id,
    '/schedule/delete': ids.event_id,
    step_id: (await owner.ok('GET', '/schedule/history')).next_undo,
  };
}

module.exports = { MARKER, ownEverything };
