import { Argument, Command } from 'commander';
import { SERVICE_NAMES, type ServiceName } from '#contracts/call';
import type { DeadLetter } from '#platform/bus/bus';
import type { NamedResult } from '../doctor/check-result';
import { EXIT } from '../exit-codes';
import { print, printJson } from '../terminal';

const lineOn = ({ status, check, detail }: NamedResult): string =>
  `${status.padEnd(7)}  ${check.padEnd(14)}  ${detail}`;

export const doctorCommand = new Command('doctor')
  .description('check the model, database, broker and cache, and say how to mend what fails')
  .option('--full-window', 'send a prompt as long as CONTEXT_BUDGET_TOKENS allows')
  .option('--json', 'print the results as JSON')
  .action(async ({ fullWindow, json }: { fullWindow?: true; json?: true }) => {
    const { diagnose } = await import('../doctor/diagnose');
    const results: NamedResult[] = [];
    for await (const result of diagnose(process.env, { isThorough: fullWindow ?? false })) {
      results.push(result);
      if (!json) print(lineOn(result));
    }
    if (json) printJson(results);
    if (results.some(({ status }) => status === 'failed')) process.exitCode = EXIT.failed;
  });

export const migrateCommand = new Command('migrate')
  .description("create a cluster's topics and bring its tables up to date")
  .addArgument(new Argument('[services...]', 'all, if none is named').choices(SERVICE_NAMES))
  .action(async (services: ServiceName[]) => {
    const { migrate } = await import('../../../services/standalone/migrate');
    await migrate(process.env, services.length > 0 ? services : undefined);
    console.log('Topics and tables are up to date.');
  });

export const backupCommand = new Command('backup')
  .description('copy the embedded data into an empty folder, also while the server runs')
  .argument('<folder>')
  .action(async (folder: string) => {
    const { backUp } = await import('../../../services/standalone/backup');
    await backUp(process.env, folder);
    console.log(`Backed up to ${folder}. It holds the installation's secrets, so keep it private.`);
  });

export const restoreCommand = new Command('restore')
  .description('fill an empty DATA_DIR from a backup')
  .argument('<folder>')
  .action(async (folder: string) => {
    const { restore } = await import('../../../services/standalone/backup');
    await restore(process.env, folder);
    console.log('Restored. Start the server as usual.');
  });

export const deadLettersCommand = new Command('dead-letters').description(
  'see or replay the events that a consumer could not handle',
);

const describeLetter = ({ group, topic, key, reason }: DeadLetter): string =>
  `${group}  ${topic}  user ${key}  ${JSON.stringify(reason)}`;

deadLettersCommand
  .command('list')
  .description('list those that have not been replayed')
  .option('--json', 'print them whole, as JSON')
  .action(async ({ json }: { json?: true }) => {
    const { withBus } = await import('../../../services/standalone/operator');
    const { letters } = await withBus(process.env, (bus) => bus.deadLetters());
    console.log(
      json
        ? JSON.stringify(letters)
        : letters.map(describeLetter).join('\n') || 'There are no dead letters.',
    );
  });

deadLettersCommand
  .command('replay')
  .description('publish each again on its topic; consumers that already have it ignore it')
  .action(async () => {
    const { withBus } = await import('../../../services/standalone/operator');
    await withBus(process.env, async (bus) => {
      const { letters, settle } = await bus.deadLetters();
      const whole = letters.filter(({ value }) => value !== '');
      for (const { topic, key, value } of whole) await bus.publish([{ topic, key, value }]);
      await settle();
      console.log(`Replayed ${whole.length}.`);
      const dropped = letters.length - whole.length;
      if (dropped > 0) console.log(`Dropped ${dropped} whose text was not kept.`);
    });
  });
