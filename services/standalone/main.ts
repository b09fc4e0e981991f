import { runUntilSignal } from '#platform/process';
import { startStandalone } from './start-standalone';

runUntilSignal(async () => {
  const { url, dataFolder, adminCode, stop } = await startStandalone(process.env);
  console.log(`Termwise is running at ${url}\nYour data is in ${dataFolder}`);
  if (adminCode) console.log(`To become the administrator, sign up with the code ${adminCode}`);
  return stop;
});
