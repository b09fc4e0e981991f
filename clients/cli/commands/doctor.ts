import { Command } from 'commander';
import type { Finding } from '../doctor/finding';
import { EXIT } from '../exit-codes';
import { print, printJson } from '../terminal';

const lineOn = ({ status, check, detail }: Finding): string =>
  `${status.padEnd(7)}  ${check.padEnd(14)}  ${detail}`;

export const doctorCommand = new Command('doctor')
  .description('check the model, database, broker and cache, and say how to mend what fails')
  .option('--full-window', 'send a prompt as long as CONTEXT_BUDGET_TOKENS allows')
  .option('--json', 'print the findings as JSON')
  .action(async ({ fullWindow, json }: { fullWindow?: true; json?: true }) => {
    const { diagnose } = await import('../doctor/diagnose');
    const findings: Finding[] = [];
    for await (const finding of diagnose(process.env, { isThorough: fullWindow ?? false })) {
      findings.push(finding);
      if (!json) print(lineOn(finding));
    }
    if (json) printJson(findings);
    if (findings.some(({ status }) => status === 'failed')) process.exitCode = EXIT.failed;
  });
