import { Command, CommanderError } from 'commander';
import { description, version } from '#package';
import { evalCommand } from './commands/eval';
import { demoCommand, planCommand, serveCommand } from './commands/local';
import {
  backupCommand,
  deadLettersCommand,
  doctorCommand,
  migrateCommand,
  restoreCommand,
} from './commands/operations';
import { rebuildCommand } from './commands/rebuild';
import {
  chatCommand,
  exportCommand,
  importCommand,
  loginCommand,
  logoutCommand,
  mcpCommand,
  weekCommand,
} from './commands/student';
import { userCommand } from './commands/user';
import { EXIT, EXIT_CODE_HELP, reportError } from './exit-codes';

// A command imports what it needs when it runs, so that `--help` loads no server.
const COMMANDS = {
  'On this machine:': [serveCommand, demoCommand, planCommand, evalCommand],
  'For a student:': [
    loginCommand,
    logoutCommand,
    importCommand,
    weekCommand,
    chatCommand,
    exportCommand,
    mcpCommand,
  ],
  "For an operator, with the server's settings:": [
    doctorCommand,
    userCommand,
    migrateCommand,
    rebuildCommand,
    backupCommand,
    restoreCommand,
    deadLettersCommand,
  ],
};

function throwInsteadOfExit(command: Command): void {
  command.exitOverride().showHelpAfterError('Add --help to see the usage.');
  command.commands.forEach(throwInsteadOfExit);
}

const program = new Command('termwise')
  .description(description)
  .version(version)
  .addHelpText('after', `\n${EXIT_CODE_HELP}`);
for (const [heading, commands] of Object.entries(COMMANDS)) {
  for (const command of commands) program.addCommand(command.helpGroup(heading));
}
throwInsteadOfExit(program.helpCommand(false));

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop early.
  if (code === 'EPIPE') process.exit();
  console.error(`The output could not be written: ${message}`);
  process.exit(EXIT.failed);
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  else process.exitCode = reportError(error);
});
