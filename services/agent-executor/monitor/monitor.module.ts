import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { ModelUsageLog, modelUsageStorage } from './model-usage';

@Module({ providers: [ModelUsageLog, ...contribute(modelUsageStorage)] })
export class MonitorModule {}
