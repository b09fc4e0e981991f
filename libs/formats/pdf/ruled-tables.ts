import { range } from '#collections';
import { type Cell, MAX_COLUMNS } from '../files/table';
import { type Box, cellText, middleOf, type PageDrawing, type TextRun } from './layout';

/** Lines this close are one, as are the two sides of a double border. */
const TOLERANCE = 3.5;
const MIN_RULE_LENGTH = 6;
const MAX_ROWS_ON_PAGE = 300;
/** What a cell usually keeps free on its two sides. */
const PADDING = 4;

export interface RuledTable {
  /** Where its columns part. */
  edges: number[];
  box: Box;
  rows: Cell[][];
}

const isLevel = (rule: Box): boolean =>
  rule.bottom - rule.top <= TOLERANCE && rule.right - rule.left >= MIN_RULE_LENGTH;
const isUpright = (rule: Box): boolean =>
  rule.right - rule.left <= TOLERANCE && rule.bottom - rule.top >= MIN_RULE_LENGTH;
const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= TOLERANCE * 1.5;

function distinct(positions: number[]): number[] {
  const sorted = positions.toSorted((a, b) => a - b);
  return sorted.filter(
    (position, index) => position - (sorted[index - 1] ?? -Infinity) > TOLERANCE,
  );
}

/** The upright lines of each table on a page: those whose heights run into each other. */
function uprightsByTable(rules: Box[]): Box[][] {
  const tables: Box[][] = [];
  let bottom = -Infinity;
  for (const rule of rules.filter(isUpright).sort((a, b) => a.top - b.top)) {
    if (rule.top > bottom + TOLERANCE) tables.push([]);
    tables.at(-1)?.push(rule);
    bottom = Math.max(bottom, rule.bottom);
  }
  return tables;
}

interface Area extends Box {
  runs: TextRun[];
}

/** The areas between the lines. One that lacks a line to its left or above it is part of that neighbour. */
function areasBetween(xs: number[], ys: number[], uprights: Box[], levels: Box[]): Area[][] {
  const uprightsAt = xs.map((x) => uprights.filter((rule) => isNear(rule.left, x)));
  const rows: Area[][] = [];
  for (const row of range(0, ys.length - 2)) {
    const [top = 0, bottom = 0] = ys.slice(row);
    const levelsAbove = levels.filter((rule) => isNear(rule.top, top));
    const areas: Area[] = [];
    for (const column of range(0, xs.length - 2)) {
      const [left = 0, right = 0] = xs.slice(column);
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const hasLeftLine = uprightsAt[column]?.some((rule) => rule.top <= y && y <= rule.bottom);
      const hasTopLine = levelsAbove.some((rule) => rule.left <= x && x <= rule.right);
      const neighbour = (!hasLeftLine && areas.at(-1)) || (!hasTopLine && rows.at(-1)?.[column]);
      areas.push(
        neighbour
          ? Object.assign(neighbour, { right: Math.max(right, neighbour.right), bottom })
          : { left, top, right, bottom, runs: [] },
      );
    }
    rows.push(areas);
  }
  return rows;
}

function tableWithin(uprights: Box[], { runs, rules }: PageDrawing, known: number[]): RuledTable[] {
  const top = uprights.reduce((least, rule) => Math.min(least, rule.top), Infinity);
  const bottom = uprights.reduce((most, rule) => Math.max(most, rule.bottom), 0);
  const levels = rules.filter(
    (rule) => isLevel(rule) && top - TOLERANCE <= rule.top && rule.top <= bottom + TOLERANCE,
  );
  const own = distinct(uprights.map(({ left }) => left));
  // On its next page a table may lack a line that merged cells hide.
  const xs =
    own.length > 2 && own.every((x) => known.some((edge) => isNear(edge, x))) ? known : own;
  const ys = distinct([top, bottom, ...levels.map((rule) => rule.top)]);
  if (xs.length < 3 || xs.length > MAX_COLUMNS || ys.length > MAX_ROWS_ON_PAGE) return [];

  const areas = areasBetween(xs, ys, uprights, levels);
  for (const run of runs) {
    const x = run.left + Math.min(TOLERANCE, (run.right - run.left) / 2);
    const row = areas[ys.findLastIndex((y) => y <= middleOf(run))];
    row?.[xs.findLastIndex((edge) => edge <= x)]?.runs.push(run);
  }
  const cells = new Map(
    [...new Set(areas.flat())].map((area) => [
      area,
      { text: cellText(area.runs, area.right - area.left - PADDING) },
    ]),
  );
  const box = { left: xs[0] ?? 0, right: xs.at(-1) ?? 0, top, bottom };
  return [
    {
      edges: xs,
      box,
      rows: areas.map((row) => row.map((area) => cells.get(area) ?? { text: '' })),
    },
  ];
}

/** The tables that lines draw on a page. One that goes on from the page before has the `known` edges. */
export function ruledTablesOn(page: PageDrawing, known: number[] = []): RuledTable[] {
  return uprightsByTable(page.rules).flatMap((uprights) => tableWithin(uprights, page, known));
}
