import { parse } from 'yaml';
import { MAX_SECTIONS_PER_DAY } from '#contracts/values';
import { numbered, placeWithin } from '#contracts/words/import-notes';
import { asText, type Fields, findRecord, recordsIn } from '../../files/json';
import { ifReadable, parsing, tooMuch } from '../../files/unreadable';
import { parseClockTimes } from '../../grammar/clock';
import type { Findings, OpenedFile, Reader, Row } from '../reader';

const MAX_YAML_CHARACTERS = 100_000;

function documentOf({ text, json }: OpenedFile): Fields | undefined {
  if (!/^schedules:/m.test(text)) return findRecord(json, 'subjects', 'schedules');
  if (text.length > MAX_YAML_CHARACTERS) throw tooMuch('characters of YAML', MAX_YAML_CHARACTERS);
  const spaced = text.replaceAll('\u00a0', ' ').replaceAll('\t', '  ');
  // Every value stays text: room 007 is not room 7.
  const document = parsing<unknown>('YAML', () =>
    parse(spaced, { schema: 'failsafe', logLevel: 'error' }),
  );
  return findRecord(document, 'schedules');
}

/** The format has clock times only. Each time at which a class starts becomes a section. */
function withSections(rows: Row[]): Findings {
  const spans = rows.map(({ times = '' }) => ifReadable(() => parseClockTimes(times)));
  const starts = [...new Set(spans.flatMap((span) => span?.start ?? []))].sort();
  if (starts.length > MAX_SECTIONS_PER_DAY) return { rows };

  const bells = starts.map((start, index) => {
    const ends = spans.flatMap((span) => (span?.start === start ? [span.end] : []));
    const [end] = [...ends, ...starts.slice(index + 1)].sort();
    return { sections: String(index + 1), times: [start, end].join('-') };
  });
  const numbered = rows.map((row, index) => {
    const span = spans[index];
    return span ? { ...row, sections: String(starts.indexOf(span.start) + 1) } : row;
  });
  return { rows: numbered, bells };
}

/** The Course Schedule Exchange Schema, version 1. */
export const cses: Reader = {
  format: 'cses',
  read(file) {
    const document = documentOf(file);
    if (!document) return undefined;

    const subjects = new Map(recordsIn(document.subjects).map((one) => [asText(one.name), one]));
    const rows = recordsIn(document.schedules).flatMap((schedule, scheduleIndex) =>
      recordsIn(schedule.classes).map(({ subject, start_time, end_time }, index) => ({
        where: placeWithin(numbered('schedule', scheduleIndex), numbered('entry', index)),
        name: asText(subject),
        day: asText(schedule.enable_day),
        times: `${asText(start_time)}-${asText(end_time)}`,
        weeks: asText(schedule.weeks ?? 'all'),
        location: asText(subjects.get(asText(subject))?.room),
        teacher: asText(subjects.get(asText(subject))?.teacher),
      })),
    );
    return withSections(rows);
  },
};
