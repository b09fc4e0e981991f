import { Module } from '@nestjs/common';
import { PlannerPool } from '#platform/workers/planner-pool';
import { PlanningHandler } from './planning.handler';

@Module({ providers: [PlanningHandler, PlannerPool] })
export class PlanningModule {}
