import { week } from '#contracts/values';
import { numbered } from '#contracts/words/import-notes';
import { localDateAt } from '#time/dates';
import {
  asText,
  type Fields,
  findList,
  findRecord,
  having,
  isFields,
  recordsIn,
} from '../../files/json';
import type { BellRow, Reader } from '../reader';

const EPOCH_MILLISECONDS = /^1\d{12}$/;

function sectionsOf(sections: unknown): string {
  if (!Array.isArray(sections)) return asText(sections);
  const numbers = sections.map((one) => Number(asText(isFields(one) ? one.section : one)));
  return numbers.sort((a, b) => a - b).join();
}

function bellsIn(list: unknown): BellRow[] {
  return recordsIn(list)
    .filter(having('section', 'startTime'))
    .map(({ section, startTime, endTime }) => ({
      sections: asText(section),
      times: `${asText(startTime)}-${asText(endTime)}`,
    }));
}

function startOf({ startSemester }: Fields, timeZone: string): string | undefined {
  const time = asText(startSemester);
  return EPOCH_MILLISECONDS.test(time) ? localDateAt(new Date(Number(time)), timeZone) : undefined;
}

/** 小爱课程表: what its import scripts produce, with or without their timer's settings. */
export const xiaoai: Reader = {
  format: 'xiaoai',
  read({ json }, timeZone) {
    const courses = findList(json, having('name', 'day', 'sections', 'weeks'));
    if (!courses) return undefined;

    const timer = findRecord(json, 'totalWeek') ?? {};
    const allBells = bellsIn(findRecord(json, 'sectionTimes')?.sectionTimes ?? timer.sections);
    const hasAllBells = allBells.length > 0;
    const rows = courses.map((course, index) => ({
      where: numbered('entry', index),
      name: asText(course.name),
      day: asText(course.day),
      sections: sectionsOf(course.sections),
      weeks: asText(course.weeks),
      location: asText(course.position ?? course.location ?? course.room),
      teacher: asText(course.teacher),
    }));
    return {
      rows,
      bells: hasAllBells ? allBells : courses.flatMap(({ sections }) => bellsIn(sections)),
      hasAllBells,
      startDate: startOf(timer, timeZone),
      weeks: week.safeParse(Number(asText(timer.totalWeek))).data,
    };
  },
};
