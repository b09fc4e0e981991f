import { overlaps, type Span } from '#time/span';

/** Gives each span the first lane that is free, and the number of lanes among those that it is tied to. */
export function inLanes<Block extends Span>(
  blocks: Block[],
): (Block & { lane: number; lanes: number })[] {
  const groups: (Block & { lane: number })[][] = [];
  for (const block of blocks.toSorted((a, b) => a.start - b.start)) {
    const beside = groups.at(-1)?.filter((other) => overlaps(other, block)) ?? [];
    if (beside.length === 0) groups.push([]);
    let lane = 0;
    while (beside.some((other) => other.lane === lane)) lane += 1;
    groups.at(-1)?.push({ ...block, lane });
  }
  return groups.flatMap((group) => {
    const lanes = Math.max(...group.map(({ lane }) => lane)) + 1;
    return group.map((block) => ({ ...block, lanes }));
  });
}
