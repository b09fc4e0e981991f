import { Module } from '@nestjs/common';
import { HistoryModule } from '../history/history.module';
import { UpkeepHandler } from './upkeep.handler';

@Module({ imports: [HistoryModule], providers: [UpkeepHandler] })
export class UpkeepModule {}
