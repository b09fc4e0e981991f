import { ReadTodos } from '#contracts/todos/calls';
import { noInput } from '#contracts/values';
import { stateBlock } from '../../prompt/state-block';
import { defineTool } from '../tool';

const MAX_LISTED = 500;

/** The state block in full. An MCP client gets it no other way. */
export const getState = defineTool({
  name: 'get_state',
  description:
    'The time, and all open work, courses, to-dos, rules and coming events with their ids.',
  effect: 'read',
  isOnRequest: true,
  input: noInput,
  async run(_input, context) {
    const { calls, views, caller, draft, now } = context;
    const { todos } = await calls.send(ReadTodos, {}, caller);
    const details = await views.run('stateDetails', caller, draft.schedule, now, todos, MAX_LISTED);
    return { result: stateBlock(context, details) };
  },
});
