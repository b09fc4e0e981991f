import { Command } from 'commander';

export const serveCommand = new Command('serve')
  .description('serve the API and the web app from one process, with embedded storage')
  .action(async () => {
    await import('../../../services/standalone/main');
  });

export const demoCommand = new Command('demo')
  .description('plan a sample term on throwaway storage, and show a week before and after a wish')
  .action(async () => {
    const { runDemo } = await import('../demo');
    await runDemo();
  });
