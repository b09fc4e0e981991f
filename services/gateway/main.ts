import { runDistributed } from '#platform/run-distributed';
import { startGateway } from './start-gateway';

runDistributed('gateway', startGateway);
