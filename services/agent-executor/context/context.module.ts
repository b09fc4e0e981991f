import { Module } from '@nestjs/common';
import { ContextWindow } from './context-window';

@Module({ providers: [ContextWindow], exports: [ContextWindow] })
export class ContextModule {}
