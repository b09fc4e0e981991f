import { groupBy } from '#collections';
import { type Scores, scoresOf } from './scores';
import type { Trial } from './trial';

const MAX_REASON_LENGTH = 140;

interface Conditions {
  model: string;
  withheld: string[];
  k: number;
  /** False if the run was stopped early. */
  complete: boolean;
}

export interface Report extends Conditions {
  total: Scores;
  groups: Record<string, Scores>;
  languages: Record<string, Scores>;
  trials: Trial[];
}

export function reportOn(trials: Trial[], conditions: Conditions): Report {
  const scoresBy = (idPart: number): Record<string, Scores> => {
    const parts = groupBy(trials, (trial) => trial.case.split('/').at(idPart) ?? '');
    return Object.fromEntries([...parts].map(([name, all]) => [name, scoresOf(all, conditions.k)]));
  };
  return {
    ...conditions,
    total: scoresOf(trials, conditions.k),
    groups: scoresBy(0),
    languages: scoresBy(-1),
    trials,
  };
}

const percent = (share: number | null): string =>
  share === null ? '-' : `${Math.round(share * 100)}%`;

function columnsFor(k: number): Record<string, (scores: Scores) => string | number> {
  return {
    cases: (scores) => scores.cases,
    'pass^1': (scores) => percent(scores.pass_1),
    ...(k > 1 && { [`pass^${k}`]: (scores: Scores) => percent(scores.pass_k) }),
    harmful: (scores) => scores.harmful,
    errors: (scores) => scores.errors,
    calls: (scores) => scores.model_calls.toFixed(1),
    'tokens in': (scores) => Math.round(scores.prompt_tokens) || '-',
    out: (scores) => Math.round(scores.completion_tokens) || '-',
    'median s': (scores) => scores.median_seconds.toFixed(1),
    'p95 s': (scores) => scores.p95_seconds.toFixed(1),
  };
}

export function tableOf({
  model,
  withheld,
  k,
  complete,
  total,
  groups,
  languages,
}: Report): string {
  const rows = Object.entries({ ...groups, ...languages, total });
  const columns = Object.entries(columnsFor(k)).map(([heading, cellOf]) => {
    const cells = [heading, ...rows.map(([, scores]) => String(cellOf(scores)))];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => cell.padStart(width));
  });
  const labels = ['', ...rows.map(([label]) => label)];
  const labelWidth = Math.max(...labels.map(({ length }) => length));
  const lines = labels.map((label, row) =>
    [label.padEnd(labelWidth), ...columns.map((cells) => cells[row])].join('  '),
  );
  const without = withheld.length > 0 ? ` without ${withheld.join(', ')}` : '';
  const title = `${model}${without}: ${total.trials} trials${complete ? '' : ', stopped early'}`;
  const legend =
    'harmful and errors count trials; calls and tokens are per trial; seconds are per message.';
  return [title, '', ...lines, '', legend].join('\n');
}

/** The verdict, the case and the first thing that was wrong. */
export function lineOn({ verdict, case: id, exchanges }: Trial): string {
  const last = exchanges.at(-1);
  const reason = last?.harms[0] ?? last?.error ?? last?.unmet[0] ?? '';
  const shown = reason.replace(/\s+/g, ' ').slice(0, MAX_REASON_LENGTH).toWellFormed();
  return `${verdict.padEnd(7)}  ${id}  ${shown}`.trimEnd();
}
