import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { tiktokenCounter, tokensIn } from '#llm/token-counter';
import { Settings, StartError } from '#platform/settings';
import { systemPromptFor } from '../prompt/prompt';
import { ToolRegistry } from '../tools/tool-registry';
import { contextSettings, minimumBudget } from './limits';
import { fixedText } from './prompt-layout';

/** Refuses to start with a budget in which no conversation could take place. */
@Injectable()
export class BudgetCheck implements OnApplicationBootstrap {
  private readonly budget: number;

  constructor(
    private readonly tools: ToolRegistry,
    settings: Settings,
  ) {
    this.budget = settings.read(contextSettings).CONTEXT_BUDGET_TOKENS;
  }

  async onApplicationBootstrap(): Promise<void> {
    const tools = this.tools.descriptions({ wantsAll: true });
    const text = fixedText({ system: systemPromptFor(tools), tools });
    // A large budget passes without loading the tokenizer.
    if (this.budget >= minimumBudget(tiktokenCounter.upperBound(text))) return;

    const fixedTokens = await tokensIn(text, tiktokenCounter);
    if (this.budget >= minimumBudget(fixedTokens)) return;
    throw new StartError(
      `Bad setting. CONTEXT_BUDGET_TOKENS: must be at least ${minimumBudget(fixedTokens)}, ` +
        `as the instructions and tools alone take ${fixedTokens} tokens.`,
    );
  }
}
