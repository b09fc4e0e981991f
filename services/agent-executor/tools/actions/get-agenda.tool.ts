import { ACTIONS } from '#contracts/actions';
import { ReadTodos } from '#contracts/todos/calls';
import { wordingFor } from '../../prompt/wording';
import { defineTool } from '../tool';

export const getAgenda = defineTool({
  name: 'get_agenda',
  ...ACTIONS.get_agenda,
  effect: 'read',
  async run({ from, to = from }, context) {
    const { saved, draft, now, calls, views, caller } = context;
    const words = wordingFor(context);
    const { todos } = await calls.send(ReadTodos, {}, caller);
    const asked = { from, to, language: words.language };
    const { told, ids } = await views.run('toldDays', caller, draft.schedule, asked, now, todos);
    const has_unsaved_changes = draft.schedule !== saved && draft.commands.length > 0;
    const say = [
      ...(told.length > 0 ? told : [words.list([words.days(from, to), words.nothingOn])]),
      ...(has_unsaved_changes ? [words.unsavedShown] : []),
    ].join('\n\n');
    return { result: { has_unsaved_changes, say, ids_in_order: ids } };
  },
});
