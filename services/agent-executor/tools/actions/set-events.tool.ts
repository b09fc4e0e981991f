import { ACTIONS } from '#contracts/actions';
import { Refusal } from '#contracts/refusal';
import { wordingFor } from '../../prompt/wording';
import { defineTool } from '../tool';
import { eventEditOf } from './event-edits';
import { savedIfHarmless, withEdits } from './outcome';
import { saveTodo, todoEditsOf } from './todo-edits';

export const setEvents = defineTool({
  name: 'set_events',
  ...ACTIONS.set_events,
  effect: 'write',
  effectOf: ({ todos }) => (todos?.some((todo) => todo.delete) ? 'destructive' : 'write'),
  question: async ({ events = [], todos = [] }, context) => {
    const words = wordingFor(context);
    const { said } = await withEdits(
      context,
      events.map((entry) => (present) => eventEditOf(entry, present)),
    );
    const edits = await todoEditsOf(todos, context);
    const deleted = edits.filter((edit) => edit.delete);
    return deleted.length > 0
      ? { title: words.deleteTodoTitle, summary: words.list(deleted.map(({ title }) => title)) }
      : {
          title: words.changeTitle,
          summary: words.sentences([...said, words.list(edits.map(({ title }) => title))]),
        };
  },
  async run({ events = [], todos = [] }, context) {
    if (events.length + todos.length === 0)
      throw new Refusal('invalid-input', 'Give events or todos.');
    const edited = await withEdits(
      context,
      events.map((entry) => (present) => eventEditOf(entry, present)),
    );
    const saved = [];
    for (const [index, edit] of (await todoEditsOf(todos, context)).entries()) {
      saved.push(await saveTodo(edit, index, context));
    }
    const todosSaved = wordingFor(context).sentences(saved.map(({ said }) => said));
    const todoChanges = saved.map(({ change }) => change);
    if (events.length === 0) {
      return {
        result: { saved: true, say: todosSaved },
        receipt: { saved: true, summary: todosSaved, changes: [] },
        todoChanges,
      };
    }
    const { result, ...outcome } = await savedIfHarmless(edited);
    if (todos.length === 0) return { result, ...outcome };
    return {
      ...outcome,
      alsoSaved: todosSaved,
      todoChanges,
      result: { ...result, todos_saved: true, say: `${todosSaved}\n\n${result.say}` },
    };
  },
});
