import type { Problem } from '#contracts/planning/problem';
import type { Rule } from '#contracts/planning/rule';
import { range } from '#domain/collections';
import { addDays, daysBetween } from '#domain/time/dates';

type StudyClass = Problem['classes'][number];
type StudyItem = StudyClass['items'][number];

interface Spot {
  day: number;
  date: string;
  sections: number[];
}

interface Chain {
  cost: number;
  last?: Spot;
  spots: (Spot | undefined)[];
}

const PASSES = 3;
const WEIGHT = { unplaced: 1e12, soft: 1e8, moved: 1e4 };

const covers = (rule: Rule, { id: classId }: StudyClass, { id }: StudyItem): boolean =>
  (rule.task_class_ids?.includes(classId) ?? true) && (rule.task_ids?.includes(id) ?? true);

const stays = ({ at }: StudyItem, spot: Spot): boolean =>
  at?.date === spot.date && at.start_section === spot.sections[0];

function breaks(rule: Rule, item: StudyItem, spot: Spot): boolean {
  if (rule.kind === 'avoid' || rule.kind === 'only') {
    const isDay =
      (rule.days_of_week?.includes((spot.day % 7) + 1) ?? true) &&
      (rule.weeks?.includes(Math.floor(spot.day / 7) + 1) ?? true) &&
      (rule.dates?.includes(spot.date) ?? true);
    const matches = spot.sections.map(
      (section) => isDay && (rule.sections?.includes(section) ?? true),
    );
    return rule.kind === 'avoid' ? matches.includes(true) : matches.includes(false);
  }
  if (rule.kind === 'between')
    return spot.date < (rule.from ?? spot.date) || spot.date > (rule.to ?? spot.date);
  if (!item.at) return false;
  if (rule.kind === 'pin') return !stays(item, spot);
  const homeDay = spot.day + daysBetween(spot.date, item.at.date);
  return rule.kind === 'same_week' && Math.floor(homeDay / 7) !== Math.floor(spot.day / 7);
}

function pricedSpots(
  problem: Problem,
  owner: StudyClass,
  item: StudyItem,
  others: Spot[],
): [Spot, number][] {
  const dayOf = (date: string): number => daysBetween(problem.term.start_date, date);
  const [first, last] = [dayOf(owner.start_date), dayOf(owner.end_date)];
  const share =
    ((2 * owner.items.indexOf(item) + 1) * (last - first + 1)) / (2 * owner.items.length);
  const ideal = item.at
    ? dayOf(item.at.date)
    : first + (owner.strategy === 'rapid' ? 0 : Math.floor(share));
  const rules = problem.rules.filter((rule) => covers(rule, owner, item));
  const starts = problem.term.day_parts.flatMap(([from, to]) =>
    range(from, to - item.duration + 1).filter(
      (start) => item.duration === 1 || (start - from) % 2 === 0,
    ),
  );

  return range(first, last).flatMap((day) => {
    const date = addDays(problem.term.start_date, day);
    const courses = problem.busy.filter(
      ({ weeks, day_of_week }) =>
        day_of_week === (day % 7) + 1 && weeks.includes(Math.floor(day / 7) + 1),
    );
    const neighbours = others.filter((other) => other.day === day);
    return starts.flatMap((start): [Spot, number][] => {
      const spot = { day, date, sections: range(start, start + item.duration - 1) };
      const hosts = spot.sections.map((section) =>
        courses.filter(
          (course) => course.start_section <= section && section <= course.end_section,
        ),
      );
      const isEmbedded = hosts.flat().length > 0;
      const mayEmbed =
        owner.allow_embed &&
        hosts.every((here) => here.length > 0 && here.every((one) => one.embeddable));
      const isTaken = neighbours.some(({ sections }) =>
        sections.some((section) => spot.sections.includes(section)),
      );
      const broken = rules.filter((rule) => breaks(rule, item, spot));
      if (isTaken || (isEmbedded && !mayEmbed) || broken.some(({ soft }) => !soft)) return [];
      const shape = Math.abs(day - ideal) + 2 * neighbours.length + (isEmbedded ? 2 : 0);
      const moved = item.at && !stays(item, spot) ? WEIGHT.moved : 0;
      return [[spot, broken.length * WEIGHT.soft + moved + shape]];
    });
  });
}

const follows = (spot: Spot, last: Spot | undefined): boolean =>
  !last ||
  last.day < spot.day ||
  (last.day === spot.day && Math.max(...last.sections) < Math.min(...spot.sections));

const cheapest = (chains: Chain[]): Chain | undefined =>
  chains.toSorted((a, b) => a.cost - b.cost)[0];

/** The cheapest way to place a class's items in order, around the other classes. */
function placeClass(problem: Problem, owner: StudyClass, others: Spot[]): (Spot | undefined)[] {
  let chains: Chain[] = [{ cost: 0, spots: [] }];
  for (const item of owner.items) {
    const extended = pricedSpots(problem, owner, item, others).flatMap(([spot, cost]) => {
      const before = cheapest(chains.filter(({ last }) => follows(spot, last)));
      return before
        ? [{ cost: before.cost + cost, last: spot, spots: [...before.spots, spot] }]
        : [];
    });
    const skipped = chains.map((chain) => ({
      ...chain,
      cost: chain.cost + WEIGHT.unplaced,
      spots: [...chain.spots, undefined],
    }));
    chains = [...extended, ...skipped];
  }
  return cheapest(chains)?.spots ?? [];
}

export function solve(problem: Problem): Plan {
  const spots = new Map<StudyClass, (Spot | undefined)[]>();
  for (const owner of range(1, PASSES).flatMap(() => problem.classes)) {
    spots.delete(owner);
    spots.set(
      owner,
      placeClass(
        problem,
        owner,
        [...spots.values()].flat().filter((spot) => spot !== undefined),
      ),
    );
  }
  const plan: Plan = { placements: [], unplaced: [] };
  for (const owner of problem.classes) {
    owner.items.forEach(({ id }, index) => {
      const spot = spots.get(owner)?.[index];
      if (spot)
        plan.placements.push({
          task_id: id,
          date: spot.date,
          start_section: Math.min(...spot.sections),
        });
      else plan.unplaced.push({ task_id: id, reason: 'No place was found that keeps the rules.' });
    });
  }
  return plan;
}

export interface Plan {
  placements: { task_id: number; date: string; start_section: number }[];
  unplaced: { task_id: number; reason: string }[];
}
