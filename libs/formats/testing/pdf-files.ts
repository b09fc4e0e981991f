// Small PDFs, written by hand. Positions are in points from the top left corner.
import { deflateSync } from 'node:zlib';

const PAGE_HEIGHT = 595;
const LINE_HEIGHT = 12;

/** Chinese text names a font that the file does not hold, as school systems do. */
const FONTS = `<< /L << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>
  /C << /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [
    << /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /DW 1000 /W [1 95 500]
       /FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >>
       /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 4 >> >> ] >> >>`;

export function text(x, y, words) {
  const isChinese = /\p{sc=Han}/u.test(words);
  const bytes = isChinese ? Buffer.from(words, 'utf16le').swap16() : Buffer.from(words, 'latin1');
  return `BT /${isChinese ? 'C' : 'L'} 10 Tf ${x} ${PAGE_HEIGHT - y} Td <${bytes.toString('hex')}> Tj ET`;
}

/** A cell with a border, and its lines of text. */
function cell([x, y, width, height], ...lines) {
  const border = `${x} ${PAGE_HEIGHT - y - height} ${width} ${height} re S`;
  return [border, ...lines.map((line, at) => text(x + 2, y + (at + 1) * LINE_HEIGHT, line))].join(
    '\n',
  );
}

/** Each page is a list of what `text` and `cell` give, or the packed bytes of its content. */
export function pdfOf(...pages) {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${3 + at * 2} 0 R`).join(' ')}] >>`,
    ...pages.flatMap((page, at) => {
      const packed = Buffer.isBuffer(page) ? page : deflateSync(page.join('\n'));
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 842 ${PAGE_HEIGHT}] /Contents ${4 + at * 2} 0 R /Resources << /Font ${FONTS} >> >>`,
        `<< /Filter /FlateDecode /Length ${packed.length} >>\nstream\n${packed.toString('latin1')}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`, 'latin1');
}

const dayRow = (names) =>
  ['', ...names].map((name, at) => cell([20 + at * 110, 40, 110, 20], name));

/** A ruled grid in which Optics covers two rows, and one name is wrapped. */
export const GRID_PDF = pdfOf([
  text(20, 25, 'My timetable'),
  ...dayRow(['Monday', 'Tuesday', 'Wednesday']),
  ...['9:00', '10:00', '11:00'].map((time, at) => cell([20, 60 + at * 50, 110, 50], time)),
  cell([130, 60, 110, 100], 'Optics', 'B12'),
  cell([130, 160, 110, 50]),
  ...[60, 110, 160].map((y) => cell([240, y, 110, 50])),
  ...[60, 110].map((y) => cell([350, y, 110, 50])),
  cell([350, 160, 110, 50], 'History of Pottery and', 'Porcelain', 'K7'),
]);

/** A list without lines. */
export const LIST_PDF = pdfOf(
  [
    ['Course', 'Days', 'Time', 'Room'],
    ['Optics', 'Mon', '9:00 - 11:00', 'B12'],
    ['Pottery', 'Wed', '11:00 - 12:00', ''],
  ].flatMap((row, y) => row.map((words, x) => text(20 + x * 120, 40 + y * 20, words))),
);

/** As 正方 prints it. The second course is cut by the end of the page. */
export const ZFSOFT_PDF = pdfOf(
  [
    ...dayRow(['星期一', '星期二', '星期三']),
    cell([20, 60, 110, 80], '1'),
    cell(
      [130, 60, 110, 80],
      '光学★',
      '(1-2节)1-8周/校区:东',
      '区/场地:理楼101/教师:',
      '何老师/学分:2.0',
    ),
    cell([240, 60, 110, 80]),
    cell([350, 60, 110, 80], '陶艺(2)', '(3-5节)1-7周(单)/校区'),
  ],
  [
    cell([20, 40, 110, 80], '4'),
    ...[130, 240].map((x) => cell([x, 40, 110, 80])),
    cell([350, 40, 110, 80], ':东区/场地:艺楼7/学分', ':1.0'),
  ],
);
