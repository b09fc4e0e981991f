import { runUntilSignal } from '#platform/process';
import { startStandalone } from './start-standalone';

runUntilSignal(async () => {
  const { url, dataFolder, stop } = await startStandalone(process.env);
  console.log(`Termwise is running at ${url}\nYour data is in ${dataFolder}`);
  return stop;
});
