import { Command } from 'commander';

export const demoCommand = new Command('demo')
  .description('plan a sample term on throwaway storage, and show a week before and after a wish')
  .action(async () => {
    const { runDemo } = await import('../demo');
    await runDemo();
  });
