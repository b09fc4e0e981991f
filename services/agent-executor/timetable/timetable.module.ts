import { Module } from '@nestjs/common';
import { TranscriptionHandler } from './transcription.handler';

@Module({ providers: [TranscriptionHandler] })
export class TimetableModule {}
