import { setting } from '#platform/settings';

export const contextSettings = {
  CONTEXT_BUDGET_TOKENS: setting.integer(1).default(80_000),
  COMPACTION_DEADLINE_MS: setting.integer(0, 600_000).default(30_000),
};
