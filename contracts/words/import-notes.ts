import type { Language, Wording } from '../language';
import { fill, type Values } from './templates';

/** All that the import of a timetable or a calendar tells a student about its parts. */
export const NOTE_WORDS = {
  // Places in a file
  row: { en: 'row {number}', zh: '第 {number} 行' },
  column: { en: 'column {number}', zh: '第 {number} 列' },
  line: { en: 'line {number}', zh: '第 {number} 行' },
  paragraph: { en: 'paragraph {number}', zh: '第 {number} 段' },
  entry: { en: 'entry {number}', zh: '第 {number} 条' },
  schedule: { en: 'schedule {number}', zh: '第 {number} 张课表' },
  table: { en: 'table {number}', zh: '第 {number} 个表格' },
  page: { en: 'page {number}', zh: '第 {number} 页' },
  sheet: { en: 'sheet {name}', zh: '工作表 {name}' },
  turned: { en: 'turned on its side', zh: '行列互换后' },
  'event-of': { en: 'event of {date}', zh: '{date} 的日程' },
  within: { en: '{outer}, {inner}', zh: '{outer}，{inner}' },
  about: { en: '{subject}: {note}', zh: '{subject}：{note}' },

  // Why a row of a timetable was left out
  'no-name': { en: 'The course has no name.', zh: '这门课没有名称。' },
  marked: { en: 'It is marked {text}.', zh: '它被标为 {text}。' },
  'no-fixed-time': { en: 'It has no fixed day and time.', zh: '它没有固定的上课时间。' },
  'no-lesson': {
    en: 'It is no lesson. Import the file as a calendar.',
    zh: '它不是一节课。请把这个文件作为日历导入。',
  },
  'no-day-first': {
    en: 'Start each of its meetings with the weekday.',
    zh: '每次上课时间请以星期开头。',
  },
  'no-course': {
    en: 'It is not a name followed by weekdays and sections or times.',
    zh: '这一段不是“课程名称加星期和节次或时间”的写法。',
  },
  'no-meeting': {
    en: 'It does not name a weekday and sections or times.',
    zh: '它没有写明星期和节次或时间。',
  },
  'courses-not-parted': {
    en: 'Part its courses by a blank line.',
    zh: '请用空行隔开其中的各门课。',
  },
  'field-too-long': { en: '{text} is too long.', zh: '{text} 太长了。' },
  'no-weekday': { en: 'No weekday is given.', zh: '没有写星期几。' },
  'unknown-weekday': {
    en: 'The weekday {text} is not one of 1 to 7, or a name such as Monday.',
    zh: '无法识别星期 {text}，请写成 1 到 7 或“周一”。',
  },
  'ambiguous-weekdays': {
    en: 'The weekdays {text} could be two or a range.',
    zh: '{text} 可能是两天，也可能是一个范围。',
  },
  'unknown-time': {
    en: 'The time {text} is not a span such as 08:00-09:40.',
    zh: '无法识别时间 {text}，请写成 08:00-09:40。',
  },
  'time-backwards': { en: 'The time {text} runs backwards.', zh: '时间 {text} 的结束早于开始。' },
  'no-sections': { en: 'No sections or times are given.', zh: '没有写节次或时间。' },
  'sections-within-part': {
    en: 'The sections {text} must be counted from the start of the day.',
    zh: '节次 {text} 要从一天的第一节数起。',
  },
  'unknown-sections': {
    en: 'The sections {text} are not in a known form, such as 3-4.',
    zh: '无法识别节次 {text}，请写成 3-4。',
  },
  'sections-backwards': {
    en: 'The sections {text} run backwards.',
    zh: '节次 {text} 的先后颠倒了。',
  },
  'sections-out-of-range': {
    en: 'The sections {text} are not between 1 and {max}.',
    zh: '节次 {text} 不在 1 到 {max} 之间。',
  },
  'no-weeks': { en: 'No weeks are given.', zh: '没有写周次。' },
  'unknown-weeks': {
    en: 'The weeks {text} are not in a known form, such as 1-16, 1-15 odd or 1,3,5.',
    zh: '无法识别周次 {text}，请写成 1-16、1-15单 或 1,3,5。',
  },
  'weeks-backwards': { en: 'The weeks {text} run backwards.', zh: '周次 {text} 的先后颠倒了。' },
  'weeks-out-of-range': {
    en: 'The weeks {text} are not between 1 and {max}.',
    zh: '周次 {text} 不在 1 到 {max} 之间。',
  },
  'ambiguous-weeks': {
    en: 'The weeks {text} could be a range or two weeks: use - or a comma.',
    zh: '周次 {text} 可能是一个范围，也可能是两周，请用“-”或逗号。',
  },
  'bracketed-weeks': {
    en: 'The weeks {text} have a number in brackets, which could mean anything.',
    zh: '周次 {text} 的括号里有数字，含义不明。',
  },
  'empty-weeks': { en: 'The weeks {text} name no week.', zh: '周次 {text} 不包含任何一周。' },
  'unknown-date': {
    en: 'The date {text} is not one such as 2026-03-02.',
    zh: '无法识别日期 {text}，请写成 2026-03-02。',
  },
  'ambiguous-date': {
    en: 'In {text} day and month are unclear: write it as 2026-03-02.',
    zh: '{text} 中日和月的顺序不明确，请写成 2026-03-02。',
  },
  'dates-out-of-order': {
    en: 'Its dates must be in order and within a year.',
    zh: '日期要按先后顺序，并在一年之内。',
  },
  'dates-off-weekday': {
    en: 'None of its dates {dates} is a {day}.',
    zh: '日期 {dates} 中没有一天是 {day}。',
  },

  // What was assumed about a timetable
  unused: {
    en: 'The file says {text}, which was not used.',
    zh: '文件中写有 {text}，但没有被采用。',
  },
  'unlikely-name': {
    en: '{text} does not look like the name of a course.',
    zh: '{text} 不像是课程名称。',
  },
  'odd-weeks-assumed': {
    en: 'It meets every other week, but the file does not say in which. Odd weeks were assumed.',
    zh: '这门课隔周上，但文件没有写是单周还是双周，暂按单周处理。',
  },
  'weeks-cut': {
    en: 'A term has at most {max} weeks, so the later ones of {text} were left out.',
    zh: '一个学期最多 {max} 周，{text} 中更晚的周次未导入。',
  },
  'early-morning': {
    en: '{text} was taken for the early morning. Is it in the afternoon or evening?',
    zh: '{text} 被当作清晨的时间，是否应为下午或晚上？',
  },
  'every-week': {
    en: 'Courses without weeks are taken to meet in every week of the term.',
    zh: '没有写周次的课程按每周都上处理。',
  },
  'unlike-the-others': {
    en: 'Other courses have weeks or dates, but none were found for this one. Every week was assumed.',
    zh: '其他课程都有周次或日期，这门课却没有找到，暂按每周都上处理。',
  },
  'within-period': {
    en: 'Courses without weeks are taken to meet within {text}.',
    zh: '没有写周次的课程按 {text} 处理。',
  },
  'column-in-doubt': {
    en: 'The pasted rows differ in length, so its weekday may be wrong. The saved page would be surer.',
    zh: '粘贴的各行长短不一，星期可能有误。导入保存的网页会更可靠。',
  },
  'merges-in-doubt': {
    en: 'It may go on into the empty cell below, as merged cells are lost in CSV. The workbook would be surer.',
    zh: '这节课可能延续到下方的空格：CSV 会丢失合并单元格。导入原来的工作簿会更可靠。',
  },
  'length-in-doubt': {
    en: 'The table has no lines, so it is not clear when this lesson starts and ends.',
    zh: '表格没有框线，无法确定这节课的起止时间。',
  },
  'numbered-days': {
    en: 'The numbers across the top were taken for weekdays, with Monday as 1.',
    zh: '表头的数字按星期处理，1 为周一。',
  },
  'guessed-fields': {
    en: 'Names and rooms were told apart by their looks. Check them.',
    zh: '课程名和地点是根据写法推断的，请核对。',
  },
  'day-first': {
    en: 'Its dates could have the day or the month first. They were read as day/month.',
    zh: '日期中日和月的顺序不明确，暂按“日/月”处理。',
  },
  'month-first': {
    en: 'Its dates could have the day or the month first. They were read as month/day.',
    zh: '日期中日和月的顺序不明确，暂按“月/日”处理。',
  },
  'bells-left-out': {
    en: "The file's bell times are out of order and were left out.",
    zh: '文件中的作息时间顺序有误，未被采用。',
  },
  'columns-unused': {
    en: "The table's columns of names and times were not found, so the name is a guess.",
    zh: '表格中找不到课程名称和时间所在的列，名称是推测的。',
  },
  'mostly-unread': {
    en: 'Most rows could not be read, so the others may have been misread.',
    zh: '大部分内容无法识别，其余部分也可能有误。',
  },
  'term-split': {
    en: 'The lessons from {date} on go into a term of their own.',
    zh: '{date} 起的课程属于另一个学期。',
  },
  'term-guessed': {
    en: "This term's lessons are over, so the file opens a new one. Its start, {date}, is a guess.",
    zh: '本学期的课已上完，这份课表将作为新学期导入。开学日期 {date} 是估计的，请核对。',
  },
  'term-shortened': {
    en: 'The term before it now ends before {date}.',
    zh: '上一个学期改为在 {date} 之前结束。',
  },
  'bells-guessed': {
    en: "The day now has {count} sections. The times of those after section {known} are a guess: check the term's bell times.",
    zh: '每天现在有 {count} 节课。第 {known} 节之后的时间是估计的，请核对作息时间。',
  },

  // Why an entry of a calendar was left out
  'no-event': {
    en: 'It is a to-do or a note, and not an event.',
    zh: '它是待办或笔记，不是日程。',
  },
  'cut-off': { en: 'The file ends in the middle of it.', zh: '文件在这一条的中间就结束了。' },
  'no-start': { en: 'It has no start.', zh: '它没有开始时间。' },
  'years-out-of-range': {
    en: 'Its dates are not between the years {first} and {last}.',
    zh: '它的日期不在 {first} 年到 {last} 年之间。',
  },
  'unknown-moment': { en: '{text} is not a date or time.', zh: '{text} 不是有效的日期或时间。' },
  'unknown-duration': { en: '{text} is not a duration.', zh: '{text} 不是有效的时长。' },
  'zone-without-offset': {
    en: 'Its time zone has no valid {name}.',
    zh: '它的时区缺少有效的 {name}。',
  },
  'several-rules': {
    en: 'It repeats by more than one rule, which is not supported.',
    zh: '它有多条重复规则，暂不支持。',
  },
  'rule-too-long': { en: 'Its repeat rule is too long.', zh: '它的重复规则太长了。' },
  'unknown-rule': {
    en: 'Its repeat rule {text} cannot be followed.',
    zh: '无法处理它的重复规则 {text}。',
  },
  'series-moved': {
    en: 'It moves the rest of a series to other days, which is not supported.',
    zh: '它把之后的重复都改到了别的日子，暂不支持。',
  },
  'too-many-dates': {
    en: 'It has more than {max} dates in {name}.',
    zh: '它的 {name} 中有超过 {max} 个日期。',
  },
  'too-many-exceptions': {
    en: 'It has more than {max} exceptions.',
    zh: '它有超过 {max} 个例外。',
  },

  // What was assumed about a calendar
  'other-zone': {
    en: "The file has times in {zone}. They are shown in the term's time zone, {own}.",
    zh: '文件中有 {zone} 时区的时间，已按学期的时区 {own} 显示。',
  },
  'unknown-zone': {
    en: "The time zone {text} is unknown. The term's was used.",
    zh: '无法识别时区 {text}，已改用学期的时区。',
  },
  'unusual-zone': {
    en: 'The rules of the time zone {text} are unusual. Repeats may be an hour off.',
    zh: '时区 {text} 的规则不常见，重复的日程可能相差一小时。',
  },
  'date-left-out': {
    en: '{title}: one {name} was left out. {reason}',
    zh: '{title}：有一个 {name} 未导入。{reason}',
  },
  'stray-line': {
    en: 'The line {text} is not iCalendar and was left out.',
    zh: '{text} 这一行不是 iCalendar 格式，已跳过。',
  },
} as const satisfies Record<string, Wording>;

export type NoteCode = keyof typeof NOTE_WORDS;
export type NoteValues = Record<string, Values[string] | Wording>;

export function note(code: NoteCode, values: NoteValues = {}): Wording {
  const inLanguage = (language: Language): string => {
    const own = Object.entries(values).map(
      ([name, value]) => [name, typeof value === 'object' ? value[language] : value] as const,
    );
    return fill(NOTE_WORDS[code][language], Object.fromEntries(own));
  };
  return { en: inLanguage('en'), zh: inLanguage('zh') };
}

/** Such as `row 3`, for the index 2. */
export const numbered = (code: NoteCode, index: number): Wording =>
  note(code, { number: index + 1 });

/** A place in a file, within another if that is given. */
export const placeWithin = (outer: Wording | string | undefined, inner: Wording): Wording =>
  outer ? note('within', { outer, inner }) : inner;
