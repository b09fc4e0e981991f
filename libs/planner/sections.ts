// A set of sections of one day is a bit mask, in which bit 0 is section 1. So is a set of starts.

export const ALL_SECTIONS = 0xffff;

export function maskOf(sections: readonly number[]): number {
  return sections.reduce((mask, section) => mask | (1 << (section - 1)), 0);
}

/** `length` sections from the zero-based `start`. */
export function runMask(start: number, length: number): number {
  return ((1 << length) - 1) << start;
}

export function rangeMask(firstSection: number, lastSection: number): number {
  return runMask(firstSection - 1, lastSection - firstSection + 1);
}

export function sectionsIn(mask: number): number[] {
  const sections = [];
  for (let bit = 0; mask >> bit !== 0; bit++) {
    if ((mask >> bit) & 1) sections.push(bit + 1);
  }
  return sections;
}

export function sizeOf(mask: number): number {
  let size = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** The starts from which an item of this length would touch any of the sections. */
export function startsTouching(sections: number, length: number): number {
  let starts = 0;
  for (let offset = 0; offset < length; offset++) starts |= sections >> offset;
  return starts;
}

/** The starts from which it would touch a section that is not among these. */
export function startsLeaving(sections: number, length: number): number {
  return startsTouching(~sections, length) & ALL_SECTIONS;
}

/** The sections that an item of this length could cover from these starts. */
export function sectionsReached(starts: number, length: number): number {
  let sections = 0;
  for (let offset = 0; offset < length; offset++) sections |= starts << offset;
  return sections;
}
