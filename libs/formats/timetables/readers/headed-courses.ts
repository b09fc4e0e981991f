import { note } from '#contracts/words/import-notes';
import { MAX_ROWS } from '../../files/table';
import { canRead } from '../../files/unreadable';
import { LONE_CLOCK_TIME } from '../../grammar/clock';
import { parseDays } from '../../grammar/days';
import { collapsed } from '../../grammar/spelling';
import { scanPhrase, type TimePhrase } from '../../grammar/time-phrase';
import { KIND_OF_LESSON, labelledFields } from '../course-block';
import { NOT_TAKEN, TAKEN } from '../interpret-row';
import { NO_FIXED_TIME, type Reader, type Row } from '../reader';

const SIGNS =
  /\b(?:Class Nbr|CRN|Days ?(?:&|and|\/) ?Times?|Meeting Times|Start\/End Dates?|Instructor|LEC)\b/i;
const CODE = String.raw`(?!(?:LEC|TUT|LAB|PRA|SEM|DIS|TST|CRN) ?\d)[A-Z][A-Z&_-]{1,9}(?: [A-Z]{1,5})? ?\d{2,5}[A-Z\d]{0,3}`;
/** The shapes of a course's heading, surest first, and the name in each. */
const HEADINGS: [RegExp, string][] = [
  [/^(.+?) \| [^|]*\bSection\b.*$/, '$1'],
  [new RegExp(String.raw`^(.+?)(?: - \d+)? - (${CODE}) - \w{1,5}$`), '$2 - $1'],
  [new RegExp(String.raw`^(${CODE}(?: [FSY])? ?[-–:] .*\p{L}{2}.*)$`, 'u'), '$1'],
  [new RegExp(String.raw`^(${CODE} ?- ?\w{1,5})(?: .*)?$`), '$1'],
  [new RegExp(String.raw`^(${CODE} .*\p{L}{3}.*)$`, 'u'), '$1'],
];
/** Banner draws the whole week's initials beside the days that it names. */
const WEEK_OF_INITIALS = /(?:[SU][\s•]*)?M[\s•]*T[\s•]*W[\s•]*[TR][\s•]*F[\s•]*S(?:[\s•]*[SU]\b)?/g;
const LABEL = /^(?:days?|times?|(?:start\/end )?dates?) ?:\s*/i;
const ONLY_A_LABEL = /^(?:(?:registration )?status|room|location|days?|times?) ?:$/i;
const BANNER_ROOM = /\bBuilding: ?(.*?) ?Room: ?(.*)$/;
const MAX_STATUS_WORDS = 3;

interface Line extends TimePhrase {
  text: string;
  number: number;
}

/** A table's cells count as lines, since pages and pastes break them in different places. */
function linesIn(text: string): Line[] {
  const written = text
    .replace(/[–—]/g, '-')
    .replace(WEEK_OF_INITIALS, (initials) => ` ${initials.replace(/[^\n]/g, '')}`)
    .split('\n', MAX_ROWS)
    .flatMap((line, index) =>
      line.split('\t').map((cell) => ({ text: collapsed(cell), number: index + 1 })),
    )
    .filter((line) => /[\p{L}\d]/u.test(line.text));
  const joined: typeof written = [];
  for (const line of written) {
    const last = joined.at(-1);
    const isSpan = last && [last, line].every((one) => LONE_CLOCK_TIME.test(one.text));
    if (isSpan) last.text += ` - ${line.text}`;
    else if (last && ONLY_A_LABEL.test(last.text)) last.text += ` ${line.text}`;
    else joined.push(line);
  }
  return joined.map((line) => {
    const value = line.text.replace(LABEL, '');
    const isDays = /^[a-z ,]+$/i.test(value) && canRead(() => parseDays(value));
    return {
      ...line,
      ...(isDays ? { day: value, leftovers: [], hasLead: false } : scanPhrase(value)),
    };
  });
}

/** Meetings whose times stand one below the other, with the lines up to the neighbouring ones. */
interface Run {
  timed: Line[];
  before: Line[];
  after: Line[];
}

function runsIn(lines: Line[]): Run[] {
  const runs: Run[] = [];
  const opening: Line[] = [];
  for (const line of lines) {
    const open = runs.at(-1);
    if (!line.times) (open?.after ?? opening).push(line);
    else if (open?.after.length === 0) open.timed.push(line);
    else runs.push({ timed: [line], before: open?.after ?? opening, after: [] });
  }
  return runs;
}

type Neighbours = (run: Run) => Line[];

/** Whether a file gives days or dates before or after the time: the side that has them more often. */
function sideWith(part: 'day' | 'dates', runs: Run[]): Neighbours {
  const reach = part === 'day' ? 1 : Infinity;
  const isOnlyThat = (line: Line): boolean =>
    Boolean(line[part]) && !/\p{L}{3}/u.test(line.leftovers.join());
  const sides: Neighbours[] = [({ before }) => before.toReversed(), ({ after }) => after];
  const scoreOf = (side: Neighbours): number =>
    runs.reduce((sum, run) => {
      const distance = side(run).slice(0, reach).findIndex(isOnlyThat);
      return distance < 0 ? sum : sum + 1 + 1 / (MAX_ROWS + distance);
    }, 0);
  const [best = () => []] = sides.sort((a, b) => scoreOf(b) - scoreOf(a));
  return (run) => best(run).slice(0, reach).filter(isOnlyThat);
}

function statusIn(lines: Line[]): string | undefined {
  const candidates = lines.map(({ text }) => {
    const [, labelled] = /^(?:Registration )?Status ?: ?(.+)/i.exec(text) ?? [];
    const last =
      text
        .split('|')
        .at(-1)
        ?.replace(/.*\d{4} /, '') ?? '';
    return labelled ?? (last.trim().split(' ').length <= MAX_STATUS_WORDS ? last : '');
  });
  return candidates.find(
    (text) => NOT_TAKEN.test(text) || (TAKEN.test(text) && /enrol|regist/i.test(text)),
  );
}

function roomAndTeacherOf(run: Run, index: number): Pick<Row, 'location' | 'teacher'> {
  const { text, leftovers, hasLead } = run.timed[index] ?? { text: '', leftovers: [] };
  const below = run.after.filter(({ day, dates }) => !day && !dates).map((line) => line.text);
  const labelled = labelledFields(below);
  const [, ...place] =
    BANNER_ROOM.exec(
      [text, ...below.slice(0, 4)].join(' ').replace(/ (?:Instructor|CRN):.*/, ''),
    ) ?? [];
  if (place.length > 0)
    return { ...labelled, location: place.filter((one) => one !== 'None').join(' ') };

  const beside = leftovers.slice(hasLead ? 1 : 0);
  const [room, ...rest] = beside.length > 0 ? beside : below.slice(index);
  const teacher = rest.slice(run.timed.length - 1).find((line) => !KIND_OF_LESSON.test(line));
  return {
    location: labelled.location ?? room,
    teacher: labelled.teacher ?? teacher?.replace(/,$/, ''),
  };
}

interface Course {
  heading: Line;
  name: string;
  lines: Line[];
}

function coursesIn(lines: Line[]): Course[] {
  const opening = lines.slice(
    0,
    lines.findIndex(({ times }) => times),
  );
  const [shape, name = ''] =
    HEADINGS.find(([one]) => opening.some(({ text }) => one.test(text))) ?? [];
  const hasRoomColumn = lines.some(({ text }) => /^(?:room|where|location)$/i.test(text));
  const courses: Course[] = [];
  lines.forEach((line, index) => {
    const isRoom = hasRoomColumn && lines[index - 1]?.times !== undefined;
    const isHeading = shape?.test(line.text) && !line.times && !isRoom;
    if (shape && isHeading)
      courses.push({ heading: line, name: line.text.replace(shape, name), lines: [] });
    else courses.at(-1)?.lines.push(line);
  });
  return courses;
}

/** A bare code is followed by its class number and its title. */
function fullNameOf({ name, lines: [number, title] }: Course): string {
  const hasTitle = /^\(\d+\)$/.test(number?.text ?? '') && title && !title.times;
  return hasTitle ? `${name} ${title.text}` : name;
}

/** A heading for each course, and its meetings below: PeopleSoft, Quest and Banner, saved or pasted. */
export const headedCourses: Reader = {
  format: 'headed-courses',
  read({ text, json }) {
    if (json.length > 0 || !SIGNS.test(text)) return undefined;
    const courses = coursesIn(linesIn(text)).map((course) => ({
      ...course,
      runs: runsIn(course.lines),
    }));
    const allRuns = courses.flatMap(({ runs }) => runs);
    if (allRuns.length === 0) return undefined;

    const [daysBy, datesBy] = [sideWith('day', allRuns), sideWith('dates', allRuns)];
    const rows = courses.flatMap((course): Row[] => {
      const { heading, lines, runs } = course;
      const shared = { name: fullNameOf(course), status: statusIn([heading, ...lines]) };
      if (runs.length === 0)
        return [
          { ...shared, where: note('line', { number: heading.number }), fault: NO_FIXED_TIME },
        ];
      let dates: string | undefined;
      return runs.flatMap((run) =>
        run.timed.map((line, index) => {
          const near = datesBy(run);
          dates = line.dates ?? (near[index] ?? near[0])?.dates ?? dates;
          const asides = run.after
            .slice(0, 2 * run.timed.length + 1)
            .filter((one) => !dates || !one.dates);
          return {
            ...shared,
            ...roomAndTeacherOf(run, index),
            where: note('line', { number: line.number }),
            day: line.day ?? daysBy(run)[0]?.day,
            times: line.times,
            dates,
            weeks: line.weeks,
            alternation: line.alternation,
            source: [...line.leftovers, ...asides.map((one) => one.text)],
          };
        }),
      );
    });
    return { rows };
  },
};
