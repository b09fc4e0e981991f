import { runDistributed } from '#platform/run-distributed';
import { startCompaction } from './compaction.module';

runDistributed('compaction', startCompaction);
