import { range } from '#collections';
import * as atoms from './atoms';
import { EN_NUMBER as N, EN_ORDINAL as NTH, numberOf, numbersOf } from './numbers';
import { atom, bound, type ClockAtom, type Entry } from './token';

const WEEKDAYS = [
  'mon(?:day)?',
  'tue(?:s|sday)?',
  'wed(?:s|n?e?n?sday)?',
  'thu(?:r|rs|rsday)?',
  'fri(?:day)?',
  'sat(?:[ue]rday)?',
  'sun(?:day)?',
];
const MONTHS = `jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)?
  sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?`.split(/\s+/);
const JOIN = '(?: ?[-,&/] ?|,? (?:and|or|to|through|thru) )';
const LIST = `${N}(?:${JOIN}${N})*`;
const NTH_LIST = `${NTH}(?:${JOIN}${NTH})*`;
const SECTION = '(?:section|period|slot)s?';
const DAY = '(\\d{1,2})(?:st|nd|rd|th)?';
const DAYS_OF_MONTH = `${DAY}(?:(?: ?- ?| to )${DAY})?`;
const HOUR = `(${N})(?:[:.](\\d{2}))?(?: o'?clock)?`;
const HALF = ' ?(am|pm|in the (?:morning|afternoon|evening)|at night)';
const COUNTED = '(?:tasks?|things?|items?|sessions?|study|a day|per|each)\\b';
const EVERY = '(every |each )?';

function clockOf([hour, minute = '0', half]: (string | undefined)[]): ClockAtom | undefined {
  return atoms.clock(
    hour,
    Number(minute),
    half === undefined ? half : /am|morning/.test(half) ? 'am' : 'pm',
  );
}

function part(words: string, parts: atoms.DayPart[]): Entry {
  return atom(`${EVERY}(?:${words})(s)?`, ([every, plural], setting) =>
    atoms.dayParts(parts, setting, !!(every ?? plural)),
  );
}

const DAYS: Entry[] = [
  ...WEEKDAYS.flatMap((name, index) => [
    atom(`${EVERY}${name}(s)?`, ([every, plural]) =>
      atoms.weekdays([index + 1], !!(every ?? plural)),
    ),
    atom(`(?:this coming|this|coming) ${name}`, (_, setting) => ({
      unit: 'days',
      values: [atoms.comingDay(index + 1, setting)],
    })),
  ]),
  atom(`${EVERY}(?:week-?end|wke?nd)(s| days?)?`, ([every, plural]) =>
    atoms.weekdays(atoms.WEEKEND, !!(every ?? plural)),
  ),
  atom(
    '(?:week|work|working|school) ?days?|(?:during|in|(?<=to)) ?the (?:work ?)?week(?! \\d| after)|week(?=nights?)',
    () => atoms.weekdays(atoms.WORKDAYS, true),
  ),
  atom(`(?:week|wk)s? ?(${LIST})`, ([list], { term }) => atoms.weeks(numbersOf(list, term.weeks))),
  atom(`(?:week|wk) ?(${N})`, ([week], { term }) => atoms.weeks(numbersOf(week, term.weeks))),
  atom(`between weeks? (${N}) and (?:week )?(${N})`, ([first = '', last = ''], { term }) =>
    atoms.weeks(numbersOf(`${first}-${last}`, term.weeks)),
  ),
  atom(`(${NTH_LIST}) weeks?`, ([list], { term }) => atoms.weeks(numbersOf(list, term.weeks))),
  atom('(?:last|final) week of (?:the )?(?:term|semester)', (_, { term }) =>
    atoms.weeks([term.weeks]),
  ),
  atom('(odd|even) weeks', ([word], setting) =>
    atoms.alternateWeeks(word === 'odd' ? 'odd' : 'even', setting),
  ),
  atom('(?:rest of )?this(?: week|(?= weekend))', (_, setting) => atoms.weekFromNow(0, setting)),
  atom(`next(?: week|(?= (?:weekend|${WEEKDAYS.join('|')})\\b))`, (_, setting) =>
    atoms.weekFromNow(1, setting),
  ),
  atom('week after next', (_, setting) => atoms.weekFromNow(2, setting)),
  atom('yesterday', (_, setting) => atoms.daysFromNow(-1, setting)),
  atom('today|this(?= (?:morning|afternoon|evening))', (_, setting) =>
    atoms.daysFromNow(0, setting),
  ),
  atom('tomm?orr?ow|tmrw?', (_, setting) => atoms.daysFromNow(1, setting)),
  atom('day after tomorrow', (_, setting) => atoms.daysFromNow(2, setting)),
  atom(`next (${N}) days`, ([count], setting) => atoms.daysFromNow(0, setting, numberOf(count))),
  ...MONTHS.flatMap((name, index) =>
    [`${name} ${DAYS_OF_MONTH}`, `${DAYS_OF_MONTH} (?:of )?${name}`].map((source) =>
      atom(`${source}(?:,? (\\d{4}))?`, ([day, last = day, year], setting) =>
        atoms.dates(
          { year: Number(year), month: index + 1, day: Number(day), lastDay: Number(last) },
          setting,
        ),
      ),
    ),
  ),
  atom('(\\d{4})-(\\d\\d)-(\\d\\d)', ([year, month, day], setting) =>
    atoms.dates({ year: Number(year), month: Number(month), day: Number(day) }, setting),
  ),
];

const HOURS: Entry[] = [
  part('morning|(?<=no )am(?= sess| stud)', ['morning']),
  part('afternoon|arvo', ['afternoon']),
  part('evening|eve|night(?:[ -]?time)?|after dinner|after dark', ['evening']),
  part('day[ -]?time|(?:during|in) the day|before dinner', ['morning', 'afternoon']),
  part('before lunch', ['morning']),
  part('after lunch', ['afternoon', 'evening']),
  part('all day|whole day', ['morning', 'afternoon', 'evening']),
  atom('early mornings?|early starts?|first thing(?: in the morning)?', () =>
    atoms.sections([1, 2], true),
  ),
  atom('late[ -](?:at )?(?:night|evening)s?|late in the evening', (_, setting) =>
    atoms.lastSections(2, setting),
  ),
  atom(`first (${N}) ${SECTION}`, ([count]) => atoms.sections(range(1, numberOf(count)))),
  atom(`last (?:(${N}) )?${SECTION}`, ([count = '1'], setting) =>
    atoms.lastSections(numberOf(count), setting),
  ),
  atom(`${SECTION} (${LIST})`, ([list], { term }) =>
    atoms.sections(numbersOf(list, term.sections.length)),
  ),
  atom(`(${NTH_LIST}) ${SECTION}`, ([list], { term }) =>
    atoms.sections(numbersOf(list, term.sections.length)),
  ),
  atom(`${HOUR}${HALF}s?(?: (?:starts?|class(?:es)?))?`, clockOf),
  atom(
    `(?<=(?:after|before|past|until|till|by|(?:later|earlier) than|at) )${HOUR}(?! ${COUNTED})`,
    clockOf,
  ),
  ...[`${HOUR}(?:${HALF})?(?: ?- ?| (?:to|until|till) )`, `between ${HOUR}(?:${HALF})? and `].map(
    (start) =>
      atom(`${start}${HOUR}${HALF}`, (groups) =>
        atoms.clockRange(clockOf(groups), clockOf(groups.slice(3))),
      ),
  ),
];

const BOUNDS: Entry[] = [
  bound(
    '(?:by|before|until|till) (?:the )?end of|by|no later than|up to and including|on or before',
    'by',
    'prefix',
  ),
  bound(
    '(?:by|before|until) (?:the )?(?:start|beginning) of|before|prior to|earlier than|ahead of',
    'before',
    'prefix',
  ),
  bound('until|till|til', 'until', 'prefix'),
  bound('after (?:the )?end of|(?:until )?after|past|later than|beyond', 'after', 'prefix'),
  bound('no earlier than|starting(?: from)?|as of|on or after|from', 'from', 'prefix'),
  bound('onwards?|(?:and|or) (?:later|after|beyond)|(?<=\\d )on(?=$|[,.])', 'from', 'postfix'),
  bound('at the latest|or earlier', 'by', 'postfix'),
];

export const ENGLISH_TIMES: Entry[] = [...DAYS, ...HOURS, ...BOUNDS];
