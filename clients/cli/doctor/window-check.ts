import type { Model } from '#llm/model';
import { attempt } from './attempt';
import { type CheckResult, failed, ok, warning } from './check-result';

const SMALLEST_USEFUL_WINDOW = 8000;
/** A budget keeps the rest free for the reply. */
const PROMPT_SHARE = 0.9;
const MAX_PROBE_TOKENS = 2_000_000;
/** One token in any common vocabulary, so the prompt's size is known without the model's tokenizer. */
const FILLER = ' the';

const ENLARGE = 'enlarge the window (llama.cpp: -c; Ollama: OLLAMA_CONTEXT_LENGTH)';

export interface WindowFacts {
  budgetTokens: number;
  /** What the server says of itself, if anything. */
  statedTokens?: number;
  /** Whether to pay for a prompt as long as the budget allows. */
  isThorough: boolean;
}

function tooSmall(windowTokens: number, evidence: string): CheckResult {
  return windowTokens < SMALLEST_USEFUL_WINDOW
    ? failed(`${evidence} Termwise needs ${SMALLEST_USEFUL_WINDOW}, so ${ENLARGE}.`)
    : failed(`${evidence} Set CONTEXT_BUDGET_TOKENS=${windowTokens}, or ${ENLARGE}.`);
}

async function probe(
  model: Model,
  { budgetTokens, isThorough }: WindowFacts,
): Promise<CheckResult> {
  const tried = Math.min(budgetTokens, isThorough ? MAX_PROBE_TOKENS : SMALLEST_USEFUL_WINDOW);
  const sent = Math.floor(tried * PROMPT_SHARE);
  const { reply, error } = await attempt(model, `${FILLER.repeat(sent)}\n\nSay "ready".`);
  const read = reply?.usage?.promptTokens;

  if (error?.failure === 'context-overflow') {
    const remedy =
      tried > SMALLEST_USEFUL_WINDOW ? 'Lower CONTEXT_BUDGET_TOKENS' : 'Choose another model';
    return failed(`A prompt of ${sent} tokens was refused as too long. ${remedy}, or ${ENLARGE}.`);
  }
  if (error) return failed(error.message);
  if (read === undefined) {
    return warning(`${sent} tokens were accepted, but the server does not say how many it read.`);
  }
  if (read < sent * PROMPT_SHARE) {
    return tooSmall(read, `The server silently cut a prompt of ${sent} tokens to ${read}.`);
  }
  const rest = ` --full-window tries all ${budgetTokens} of CONTEXT_BUDGET_TOKENS.`;
  return ok(`A prompt of ${read} tokens was read whole.${tried < budgetTokens ? rest : ''}`);
}

export async function checkWindow(model: Model, facts: WindowFacts): Promise<CheckResult> {
  const { budgetTokens, statedTokens, isThorough } = facts;
  const budget = `CONTEXT_BUDGET_TOKENS is ${budgetTokens}`;
  if (statedTokens !== undefined && statedTokens < budgetTokens) {
    const kept = `The window is ${statedTokens} tokens, and prompts are kept within it.`;
    if (statedTokens >= SMALLEST_USEFUL_WINDOW) return ok(kept);
    return warning(`${kept} That leaves little room, so ${ENLARGE}.`);
  }
  if (budgetTokens < SMALLEST_USEFUL_WINDOW) {
    return warning(`${budget}, which leaves little room. Raise it to ${SMALLEST_USEFUL_WINDOW}.`);
  }
  if (statedTokens === undefined || isThorough) return probe(model, facts);
  return ok(`The window is ${statedTokens} tokens, and ${budget}.`);
}
