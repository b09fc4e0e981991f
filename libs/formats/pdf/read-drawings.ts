import { dirname } from 'node:path';
import { getDocument, OPS, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { range } from '#collections';
import { tooMuch } from '../files/unreadable';
import type { Box, PageDrawing, TextRun } from './layout';

const MAX_PAGES = 20;
const MAX_MARKS_ON_PAGE = 20_000;
/** A filled shape that is no thicker than this is a line. */
const MAX_RULE_WIDTH = 3;
/** The steps of a path in pdf.js, and how many numbers follow each. */
const [LINE, CLOSE] = [1, 4];
const NUMBERS_AFTER = [2, 2, 6, 4, 0];

type Point = [x: number, y: number];

const [RADICALS, CHARACTERS] = [
  '⺠⻄⻅⻆⻉⻋⻓⻔⻘⻚⻛⻜⻝⻢⻣⻥⻦⻩⻬⻰',
  '民西见角贝车长门青页风飞食马骨鱼鸟黄齐龙',
];

/** Unicode relates the traditional radicals to their characters, but not the simplified ones. */
const characterLike = (radical: string): string =>
  CHARACTERS[RADICALS.indexOf(radical)] ?? radical.normalize('NFKC');

function shown([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[], [x, y]: Point): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

function boxAround(points: Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [least, most] = [
    (a: number, b: number) => Math.min(a, b),
    (a: number, b: number) => Math.max(a, b),
  ];
  return {
    left: xs.reduce(least),
    right: xs.reduce(most),
    top: ys.reduce(least),
    bottom: ys.reduce(most),
  };
}

/** The corners of each figure in a path. A curve ends a figure, since no table has one as a side. */
function figuresIn(path: ArrayLike<number>, matrix: number[]): Point[][] {
  const figures: Point[][] = [];
  for (let at = 0; at < path.length; at += 1 + (NUMBERS_AFTER[path[at] ?? CLOSE] ?? 0)) {
    const [step = CLOSE, open] = [path[at], figures.at(-1)];
    const last = at + (NUMBERS_AFTER[step] ?? 0);
    const point = shown(matrix, [path[last - 1] ?? 0, path[last] ?? 0]);
    if (step === CLOSE) open?.push(...open.slice(0, 1));
    else if (step === LINE && open) open.push(point);
    else figures.push([point]);
  }
  return figures;
}

const sidesOf = (figure: Point[]): Box[] =>
  figure.slice(1).map((point, index) => boxAround([figure[index] ?? point, point]));

const isThin = ({ left, top, right, bottom }: Box): boolean =>
  Math.min(right - left, bottom - top) <= MAX_RULE_WIDTH;

async function rulesOn(page: PDFPageProxy): Promise<Box[]> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const fills: number[] = [OPS.fill, OPS.eoFill];
  const saved: number[][] = [];
  let matrix = page.getViewport({ scale: 1 }).transform;
  const rules = fnArray.flatMap((operator, index): Box[] => {
    const args = argsArray[index] as unknown[];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd)
      matrix = saved.pop() ?? matrix;
    if (operator === OPS.transform) matrix = Util.transform(matrix, args) as number[];
    if (operator === OPS.paintFormXObjectBegin && args[0])
      matrix = Util.transform(matrix, args[0]) as number[];
    if (operator !== OPS.constructPath) return [];

    const [paint, [path]] = args as [number, (ArrayLike<number> | null)[]];
    const figures = paint === OPS.endPath || !path ? [] : figuresIn(path, matrix);
    return (fills.includes(paint) ? figures.map(boxAround) : figures.flatMap(sidesOf)).filter(
      isThin,
    );
  });
  if (rules.length > MAX_MARKS_ON_PAGE) throw tooMuch('lines on a page', MAX_MARKS_ON_PAGE);
  return rules;
}

async function runsOn(page: PDFPageProxy): Promise<TextRun[]> {
  const { items } = await page.getTextContent();
  if (items.length > MAX_MARKS_ON_PAGE)
    throw tooMuch('pieces of text on a page', MAX_MARKS_ON_PAGE);
  const { transform } = page.getViewport({ scale: 1 });
  return items.flatMap((item): TextRun[] => {
    if (!('str' in item) || item.str.trim() === '') return [];
    const [across = 0, down = 0, , size = 0, left = 0, base = 0] = Util.transform(
      transform,
      item.transform,
    ) as number[];
    // Slanted text is a watermark.
    if (Math.abs(down) > Math.abs(across) / 10) return [];
    const height = Math.abs(size);
    // Some fonts give the radicals that look like common characters.
    const text = item.str.replace(/[\u2e80-\u2fdf]/g, characterLike);
    return [
      {
        text,
        left,
        right: left + item.width,
        top: base - 0.8 * height,
        bottom: base + 0.2 * height,
      },
    ];
  });
}

export async function drawingsIn(bytes: Uint8Array): Promise<PageDrawing[]> {
  const library = dirname(require.resolve('pdfjs-dist/package.json'));
  const loading = getDocument({
    data: new Uint8Array(bytes),
    // School systems name a Chinese font and leave it out, so the library must know its codes.
    cMapUrl: `${library}/cmaps/`,
    standardFontDataUrl: `${library}/standard_fonts/`,
    // No picture is small enough to be decoded.
    maxImageSize: 0,
    isEvalSupported: false,
    verbosity: 0,
  });
  try {
    const document = await loading.promise;
    if (document.numPages > MAX_PAGES) throw tooMuch('pages', MAX_PAGES);
    const drawings: PageDrawing[] = [];
    for (const number of range(1, document.numPages)) {
      const page = await document.getPage(number);
      drawings.push({ runs: await runsOn(page), rules: await rulesOn(page) });
    }
    return drawings;
  } finally {
    await loading.destroy();
  }
}
