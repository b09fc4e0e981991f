import { Command, Option } from 'commander';

export const importCommand = new Command('import')
  .description('import a timetable, a calendar, or an export of an account')
  .argument('<file>')
  .addOption(
    new Option('--as <kind>', 'what the file is')
      .choices(['timetable', 'calendar', 'account'])
      .default('timetable'),
  )
  .option('--dry-run', 'show what would change, and change nothing')
  .option('--accept-doubts', 'take a timetable as it was read, though it may have been misread')
  .option('--columns <names>', 'what the columns of an unknown table hold, as in name,,day,time')
  .option('--rewrite-past', 'let a reissued timetable change the lessons before today')
  .option('--json', 'print the result as JSON')
  .addHelpText(
    'after',
    '\nExamples:\n  termwise import 课表.xls --dry-run\n  termwise import exams.ics --as calendar',
  )
  .action(async (file: string, options: { as: 'timetable' | 'calendar' | 'account' }) => {
    const { importFile } = await import('../import-file');
    await importFile(file, options);
  });
