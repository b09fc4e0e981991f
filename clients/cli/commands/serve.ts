import { Command } from 'commander';

export const serveCommand = new Command('serve')
  .description('serve the API and the web app from one process, with embedded storage')
  .action(async () => {
    await import('../../../services/standalone/main');
  });
