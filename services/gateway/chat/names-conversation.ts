import { type CanActivate, UseGuards } from '@nestjs/common';
import { Refusal } from '#contracts/refusal';
import { requestOf } from '../http/route';

const guard: CanActivate = {
  canActivate(context) {
    const { conversation_id: id = '' } = requestOf(context).query;
    if (typeof id !== 'string' || id.trim() !== '') return true;
    throw new Refusal('missing-value', 'conversation_id is required.');
  },
};

/** SmartFlow has a code of its own for a query whose `conversation_id` is blank. */
export const NamesConversation = (): MethodDecorator => UseGuards(guard);
