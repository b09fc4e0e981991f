import { runDistributed } from '#platform/run-distributed';
import { startExecutor } from './executor.module';

runDistributed('agent-executor', startExecutor);
