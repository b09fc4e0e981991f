import { closeSync, openSync, writeFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Selection } from '../../eval/cases';
import type { EvalOptions } from '../../eval/evaluate';
import { EXIT } from '../exit-codes';
import { print, printJson } from '../terminal';

type Options = EvalOptions &
  Omit<Selection, 'names'> & { list?: true; json?: true; output?: string; minPass: number };

const wholeNumber =
  (max: number) =>
  (text: string): number => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${max}.`);
  };

const commaSeparated = (text: string): string[] => text.split(',').map((name) => name.trim());

async function measure(names: string[], options: Options): Promise<void> {
  const { selectCases } = await import('../../eval/cases');
  const cases = selectCases({ ...options, names });
  if (options.list) {
    print(cases.map(({ id }) => id).join('\n'));
    return;
  }

  // A path that cannot be written should not come to light after an hour's run.
  if (options.output) closeSync(openSync(options.output, 'a'));
  const { evaluate } = await import('../../eval/evaluate');
  const { tableOf } = await import('../../eval/report');
  const report = await evaluate(process.env, cases, options);

  if (options.json) printJson(report);
  else print(`\n${tableOf(report)}`);
  if (options.output) writeFileSync(options.output, `${JSON.stringify(report, null, 2)}\n`);
  const isGoodEnough = report.total.pass_1 >= options.minPass / 100;
  if (!report.complete || !isGoodEnough) process.exitCode = EXIT.failed;
}

export const evalCommand = new Command('eval')
  .description("measure the configured model on students' requests, on throwaway storage")
  .argument('[names...]', 'groups or cases, such as replanning or reminders/weekly/zh')
  .addOption(new Option('--language <code>', 'only the cases in it').choices(['en', 'zh']))
  .option('--sample <count>', 'only this many cases, spread evenly', wholeNumber(1000))
  .option('--list', 'name the cases, and run none')
  .option('--trials <k>', 'how often each case is tried', wholeNumber(20), 3)
  .option('--jobs <count>', 'trials at once', wholeNumber(32), 1)
  .option('--timeout <seconds>', 'the wait for the answer to one message', wholeNumber(86_400), 600)
  .option('--max-tool-calls <count>', 'the most for one message', wholeNumber(10_000), 100)
  .addOption(
    new Option('--without <tools>', 'comma-separated tools to withhold, such as arrange')
      .argParser(commaSeparated)
      .default([], 'none'),
  )
  .addOption(
    new Option('--min-pass <percent>', 'fail if pass^1 is lower')
      .argParser(wholeNumber(100))
      .default(0),
  )
  .option('--json', 'print the report as JSON, with every trial')
  .option('--output <file>', 'also write that JSON to a file')
  .action(measure);
