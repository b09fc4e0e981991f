import { week } from '#contracts/values';
import { numbered } from '#contracts/words/import-notes';
import { addDays, dayOfWeekOf } from '#time/dates';
import { asText, type Fields, findList, findRecord, having } from '../../files/json';
import { textsOf } from '../../files/table';
import { ifReadable } from '../../files/unreadable';
import { parseDate } from '../../grammar/dates';
import { NUMBERED_PARITIES } from '../../grammar/weeks';
import { headerOf } from '../list-header';
import type { BellRow, Reader, Row } from '../reader';
import { readLists, rowsOfList } from './plain-list';

const TEMPLATE = ['课程名称', '星期', '开始节数', '结束节数', '老师', '地点', '周数'];
const SUNDAY = 7;

/** The app's template is a plain list. The app ignores the header, so some files come without it. */
export const wakeupCsv: Reader = {
  format: 'wakeup-csv',
  read({ tables }) {
    const rows = tables.flatMap((table) => table.rows).filter((row) => textsOf(row).length > 0);
    if (rows.some((row) => textsOf(row).join() === TEMPLATE.join())) return readLists(tables);

    const [first = []] = rows;
    const numbers = first.slice(1, 4).map(({ text }) => text.trim());
    const isHeadless = first.length >= TEMPLATE.length && /^[1-7](,\d\d?){2}$/.test(numbers.join());
    if (!isHeadless) return undefined;
    return { rows: tables.flatMap((table) => rowsOfList(table, headerOf(TEMPLATE))) };
  },
};

function rowOf(meeting: Fields, index: number, names: Map<unknown, string>): Row {
  const { id, day, startNode, step, startWeek, endWeek, type, ownTime, startTime, endTime } =
    meeting;
  const hasOwnTimes = ownTime === true && asText(startTime) !== '';
  const lastNode = Number(asText(startNode)) + Number(asText(step)) - 1;
  return {
    where: numbered('entry', index),
    name: names.get(id) ?? '',
    day: asText(day),
    sections: `${asText(startNode)}-${lastNode}`,
    times: hasOwnTimes ? `${asText(startTime)}-${asText(endTime)}` : undefined,
    weeks: `${asText(startWeek)}-${asText(endWeek)}${NUMBERED_PARITIES[Number(asText(type))] ?? ''}`,
    location: asText(meeting.room),
    teacher: asText(meeting.teacher),
  };
}

/** The app keeps times for many more sections than the table shows. */
function bellsOf(json: unknown[], table: Fields): BellRow[] {
  return (findList(json, having('node', 'startTime')) ?? [])
    .filter(({ node }) => !(Number(asText(node)) > Number(asText(table.nodes) || Infinity)))
    .map(({ node, startTime, endTime }) => ({
      sections: asText(node),
      times: `${asText(startTime)}-${asText(endTime)}`,
    }));
}

export const wakeupBackup: Reader = {
  format: 'wakeup-backup',
  read({ json }) {
    const meetings = findList(json, having('startNode', 'step', 'id'));
    const courses = findList(json, having('courseName', 'id'));
    if (!meetings || !courses) return undefined;

    const names = new Map(courses.map(({ id, courseName }) => [id, asText(courseName)]));
    const table = findRecord(json, 'startDate') ?? {};
    const start = ifReadable(() => parseDate(asText(table.startDate)));
    const opensOnSunday = start && table.sundayFirst === true && dayOfWeekOf(start) === SUNDAY;
    const bells = bellsOf(json, table);
    return {
      rows: meetings.map((meeting, index) => rowOf(meeting, index, names)),
      bells,
      hasAllBells: bells.length > 0,
      startDate: opensOnSunday ? addDays(start, 1) : start,
      weeks: week.safeParse(Number(asText(table.maxWeek))).data,
    };
  },
};
