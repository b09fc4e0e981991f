import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { arrange } from './arrange.tool';

@Module({ providers: contribute(arrange) })
export class PlanningModule {}
