import type { Intent } from '#language/intent';
import { listPlaces, listRules } from './replies/lists';
import { arrangeSteps, permissionSteps } from './rule-steps';
import type { Scene, Step } from './scene';

const MAX_EXPLAINED_ITEMS = 4;

const call = (name: string, input: object = {}): Step[] => [{ name, input }];

function explanations(
  { itemIds, elsewhere }: Extract<Intent, { kind: 'why' }>,
  scene: Scene,
): Step[] {
  const changed = scene.situation.draft.changes.map(({ itemId }) => itemId);
  const asked = itemIds.length > 0 ? itemIds : changed;
  if (asked.length === 0) return [scene.words.whichItem];
  const place = { date: elsewhere?.date, start_section: elsewhere?.section };
  return asked
    .slice(0, MAX_EXPLAINED_ITEMS)
    .flatMap((id) => call('explain_item', { task_id: id, ...place }));
}

function stepsOf(intent: Intent, scene: Scene): Step[] {
  const { words } = scene;
  switch (intent.kind) {
    case 'arrange':
      return arrangeSteps(intent, scene);
    case 'allow':
      return permissionSteps(intent, scene);
    case 'leave':
      return [words.leftAlone];
    case 'save':
      return scene.intents.length === 1 && scene.situation.draft.changes.length === 0
        ? [words.nothingToSave]
        : call('save_draft');
    case 'undo':
      return call('undo_change');
    case 'catchUp':
      return call('catch_up');
    case 'mark':
      return call('mark_item', { task_ids: intent.itemIds, progress: intent.progress });
    case 'agenda':
      return call('get_agenda', { from: intent.dates[0], to: intent.dates.at(-1) });
    case 'why':
      return explanations(intent, scene);
    case 'where':
      return [listPlaces(intent.itemIds, scene)];
    case 'rules':
      return [listRules(scene)];
    case 'cancelLesson':
      return call('cancel_lesson', {
        date: intent.date,
        course: intent.course,
        section: intent.section,
      });
    case 'addClass':
      return call('create_task_class', {
        name: intent.name,
        parts: intent.parts,
        end_date: intent.endDate,
      });
    case 'addEvent': {
      const { title, when, minutesBefore = [0] } = intent;
      return call('create_event', { title, when, reminder_offset_minutes: minutesBefore });
    }
    case 'listEvents':
      return call('list_events', { when: intent.when });
    case 'moveEvent':
      return call('update_event', { event_id: intent.eventId, when: intent.when });
    case 'deleteEvent':
      return call('delete_event', { event_id: intent.eventId, only_on: intent.onlyOn });
    case 'addTodo':
      return call('quick_note', { title: intent.title, deadline: intent.deadline });
    case 'listTodos':
      return call('query_tasks', intent.query);
    case 'help':
      return [words.help];
    case 'thanks':
      return [words.welcome];
  }
}

/** The same tool calls as a model would make. */
export function stepsFor(scene: Scene): Step[] {
  return scene.intents.flatMap((intent) => stepsOf(intent, scene));
}
