import { Command, InvalidArgumentError } from 'commander';

function weekNumber(text: string): number {
  if (!/^\d{1,2}$/.test(text)) throw new InvalidArgumentError('Expected the number of a week.');
  return Number(text);
}

async function showWeek(week: number, { json }: { json?: true }): Promise<void> {
  const { clientFor } = await import('../connection');
  const { printJson } = await import('../terminal');
  const { agendaOfWeek } = await import('../agenda-of-week');
  const { weekGrid } = await import('../week-grid');
  const agenda = await agendaOfWeek(clientFor(), week);
  if (json) printJson(agenda.days);
  else console.log(weekGrid(agenda, process.stdout.columns));
}

export const weekCommand = new Command('week')
  .description('show a week as a grid; * marks study items and ! events')
  .argument('[number]', 'the week of the term; 0 is this one', weekNumber, 0)
  .option('--json', 'print the days as JSON')
  .addHelpText('after', '\nExample:\n  termwise week 14')
  .action(showWeek);
