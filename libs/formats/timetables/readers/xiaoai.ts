import { asText, findList, having, isFields } from '../../files/json';
import type { Reader } from '../reader';

function sectionsOf(sections: unknown): string {
  if (!Array.isArray(sections)) return asText(sections);
  const numbers = sections.map((one) => Number(asText(isFields(one) ? one.section : one)));
  return numbers.sort((a, b) => a - b).join();
}

/** 小爱课程表: what its import scripts produce. */
export const xiaoai: Reader = {
  format: 'xiaoai',
  read({ json }) {
    const courses = findList(json, having('name', 'day', 'sections', 'weeks'));
    if (!courses) return undefined;

    const bells = (
      findList(json, (record) => 'startTime' in record && 'section' in record) ?? []
    ).map(({ section, startTime, endTime }) => ({
      sections: asText(section),
      times: `${asText(startTime)}-${asText(endTime)}`,
    }));
    const rows = courses.map((course, index) => ({
      where: `course ${index + 1}`,
      name: asText(course.name),
      day: asText(course.day),
      sections: sectionsOf(course.sections),
      weeks: asText(course.weeks),
      location: asText(course.position ?? course.location ?? course.room),
      teacher: asText(course.teacher),
    }));
    return { rows, bells, hasAllBells: bells.length > 0 };
  },
};
