import { Command } from 'commander';
import { description, version } from '#package';
import {
  backupCommand,
  deadLettersCommand,
  migrateCommand,
  restoreCommand,
} from './commands/operations';
import { rebuildCommand } from './commands/rebuild';
import { serveCommand } from './commands/serve';
import { userCommand } from './commands/user';

// A command imports what it needs when it runs, so that `--help` loads no server.
const COMMANDS = [
  serveCommand,
  userCommand,
  migrateCommand,
  rebuildCommand,
  backupCommand,
  restoreCommand,
  deadLettersCommand,
];

/** Their messages tell the user what to do, so no stack is shown. */
const EXPECTED_ERRORS = ['Refusal', 'StartError', 'ApiError'];

const program = new Command('termwise')
  .description(description)
  .version(version)
  .showHelpAfterError();
for (const command of COMMANDS) program.addCommand(command);

program.parseAsync().catch((error: unknown) => {
  const isExpected = error instanceof Error && EXPECTED_ERRORS.includes(error.name);
  console.error(isExpected ? error.message : error);
  process.exitCode = 1;
});
