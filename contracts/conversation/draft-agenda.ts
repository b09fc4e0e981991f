import { executorCall } from '../call';
import { GetAgenda } from '../schedule/agenda';
import { conversationId } from './values';

/** The agenda as it will be once the draft is saved. It leaves out the deadlines of to-dos. */
export const GetDraftAgenda = executorCall('GetDraftAgenda', {
  input: GetAgenda.input.omit({ as_of: true }).extend({ conversation_id: conversationId }),
  output: GetAgenda.output,
});
