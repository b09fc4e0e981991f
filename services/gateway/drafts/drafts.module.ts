import { Module } from '@nestjs/common';
import { DraftAgendaController } from './draft-agenda.controller';
import { DraftsController } from './drafts.controller';

@Module({ controllers: [DraftAgendaController, DraftsController] })
export class DraftsModule {}
