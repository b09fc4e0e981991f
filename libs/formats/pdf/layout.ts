/** In points from the top left corner of the page as it is shown. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface TextRun extends Box {
  text: string;
}

/** What a page draws that matters to a table: its text, and its straight lines. */
export interface PageDrawing {
  runs: TextRun[];
  rules: Box[];
}

const HAN_OR_WIDE = /[\u3000-\u9fff\uff00-\uffef]/;
const OPENS_MEETING = /^(?:周|星期)[一二三四五六日]/;
/** In heights of the text. A wider gap parts two cells, and a narrower one two words or nothing. */
const [CELL_GAP, WORD_GAP] = [0.9, 0.15];

export const heightOf = ({ top, bottom }: Box): number => bottom - top;
export const middleOf = ({ top, bottom }: Box): number => (top + bottom) / 2;

function joined(first: TextRun, next: TextRun, gap: string): TextRun {
  return { ...first, right: next.right, text: first.text.trimEnd() + gap + next.text.trimStart() };
}

/** The runs as lines from the top, each a list of the pieces that wide gaps part. */
export function linesOfRuns(runs: TextRun[]): TextRun[][] {
  const lines: TextRun[][] = [];
  for (const run of runs.toSorted((a, b) => middleOf(a) - middleOf(b))) {
    const [opener] = lines.at(-1) ?? [];
    if (opener && middleOf(run) - middleOf(opener) < heightOf(opener) / 2) lines.at(-1)?.push(run);
    else lines.push([run]);
  }
  return lines.map((line) => {
    const pieces: TextRun[] = [];
    for (const run of line.sort((a, b) => a.left - b.left)) {
      const last = pieces.at(-1);
      const gap = last ? (run.left - last.right) / heightOf(run) : Infinity;
      if (!last || gap > CELL_GAP) pieces.push(run);
      else pieces[pieces.length - 1] = joined(last, run, gap > WORD_GAP ? ' ' : '');
    }
    return pieces;
  });
}

/** A line has been wrapped if the next one's first word would not have fitted on it. */
function breakAfter(line: TextRun, next: TextRun, width: number): string {
  const [word = ''] = HAN_OR_WIDE.test(next.text[0] ?? '') ? next.text : next.text.split(' ');
  const needed = ((next.right - next.left) * (word.length + 0.5)) / next.text.length;
  if (next.top - line.bottom > heightOf(line)) return '\n\n';
  if (line.right - line.left + needed <= width || OPENS_MEETING.test(next.text)) return '\n';
  return HAN_OR_WIDE.test(line.text.slice(-1) + (next.text[0] ?? '')) || /\S-$/.test(line.text)
    ? ''
    : ' ';
}

/** The text of a cell, with the line breaks that its writer made and none that its width did. */
export function cellText(runs: TextRun[], width: number): string {
  const lines = linesOfRuns(runs).map((pieces) => pieces.reduce((a, b) => joined(a, b, ' ')));
  return lines
    .map((line, index) => {
      const next = lines[index + 1];
      return line.text.trim() + (next ? breakAfter(line, next, width) : '');
    })
    .join('');
}
