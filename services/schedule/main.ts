import { runDistributed } from '#platform/run-distributed';
import { startSchedule } from './schedule.module';

runDistributed('schedule', startSchedule);
