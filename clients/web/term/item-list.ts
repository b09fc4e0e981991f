interface ListedItem {
  id?: number;
  content: string;
  duration: number;
}

const BULLET = /^(?:[-*+]\s+|[•·●▪]\s*)/;

function linesOf(text: string): string[] {
  return text
    .split(/[\r\n\u2028]+/)
    .map((line) => line.trim().replace(BULLET, '').replace(/\t+/g, ' '))
    .filter(Boolean);
}

/**
 * The items of a pasted list. A line that was there before keeps its item, and with it its place
 * and progress. So does a line that was reworded, if the list has kept its length.
 */
export function itemsFromList(
  text: string,
  duration: number,
  before: ListedItem[] = [],
): ListedItem[] {
  const lines = linesOf(text);
  const unclaimed = new Set(before);
  const claim = (item: ListedItem | undefined): ListedItem | undefined =>
    item && unclaimed.delete(item) ? item : undefined;

  const same = lines.map((line) => claim([...unclaimed].find(({ content }) => content === line)));
  return lines.map((content, index) => {
    const kept = same[index] ?? (lines.length === before.length ? claim(before[index]) : undefined);
    return { id: kept?.id, content, duration: kept?.duration ?? duration };
  });
}
