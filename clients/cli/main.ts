import { Command } from 'commander';
import { description, version } from '#package';
import { Refusal } from '#contracts/refusal';
import { serveCommand } from './commands/serve';
import { userCommand } from './commands/user';

// A command imports what it needs when it runs, so that `--help` loads no server.
const COMMANDS = [serveCommand, userCommand];

const program = new Command('termwise')
  .description(description)
  .version(version)
  .showHelpAfterError();
for (const command of COMMANDS) program.addCommand(command);

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Refusal ? error.message : error);
  process.exitCode = 1;
});
