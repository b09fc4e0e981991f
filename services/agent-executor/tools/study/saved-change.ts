import type { ToolOutcome } from '../tool';

/** The outcome of a tool that changed the calendar itself, not the draft. */
export function savedChange(summary: string, details: object = {}): ToolOutcome {
  return {
    result: { saved: true, summary, ...details },
    receipt: { saved: true, summary, changes: [] },
  };
}
