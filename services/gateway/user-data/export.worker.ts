import { serveTasks, streamingTask } from '#platform/workers/serve-tasks';
import { partsOfExport } from './export-parts';

const tasks = { partsOfExport: streamingTask(partsOfExport) };
export type ExportTasks = typeof tasks;

export default serveTasks(tasks);
