import { Module } from '@nestjs/common';
import { CalendarExchangeHandler } from './calendar-exchange.handler';

@Module({ providers: [CalendarExchangeHandler] })
export class CalendarModule {}
