import { readFileSync, statSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import { Refusal } from '#contracts/refusal';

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

const MAX_FILE_BYTES = 20 * 1024 * 1024;
const MAX_EFFORT = 1000;
const MAX_SEED = 2 ** 31 - 1;

function parseEffort(text: string): number {
  const effort = Number(text);
  if (effort > 0 && effort <= MAX_EFFORT) return effort;
  throw new InvalidArgumentError(`Give a number above 0, up to ${MAX_EFFORT}.`);
}

function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${MAX_SEED}.`);
}

async function readJson(file: string): Promise<unknown> {
  const { decodeText } = await import('#formats/files/decode-text');
  try {
    if (statSync(file).size > MAX_FILE_BYTES) throw new Error(`it is over ${MAX_FILE_BYTES} bytes`);
    return JSON.parse(decodeText(readFileSync(file)));
  } catch (error) {
    throw new Refusal('unreadable-file', `Cannot read ${file}: ${(error as Error).message}`);
  }
}

export const planCommand = new Command('plan')
  .description('solve a planning problem and print the plan as JSON')
  .argument('<file>', 'the problem, in the format of docs/planner.md')
  .option('--effort <factor>', 'search this many times as long', parseEffort, 1)
  .option('--seed <number>', 'vary the search; the same seed gives the same plan', parseSeed, 0)
  .action(async (file: string, options: { effort: number; seed: number }) => {
    const { planFileOf, problemOfFile, readProblemFile, solve } = await import('#planner');
    const stated = readProblemFile(await readJson(file));

    const began = performance.now();
    const plan = solve(problemOfFile(stated), options);
    const solveMs = Math.round(performance.now() - began);
    console.log(JSON.stringify({ ...planFileOf(stated, plan), solve_ms: solveMs }));
  });
