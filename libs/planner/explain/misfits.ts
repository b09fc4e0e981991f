import type { Misfit, Obstacle } from '#contracts/planning/problem';
import type { Model } from '../model';
import type { SearchResult } from '../search/search';
import type { Task } from '../task';
import { counted, listed } from '../wording';
import { inTheWayOf } from './in-the-way';
import { Layout } from './layout';
import { waysOutOf } from './ways-out';

/** "Impossible" needs a proof: the task has no position at all, or the plan meets the lower bound. */
function verdictOn(task: Task, result: SearchResult): [Misfit['verdict'], string] {
  if (result.hopeless.has(task.index)) return ['impossible', 'It is impossible to place.'];
  if (result.costs.unplaced > result.leastUnplaced) {
    return ['not_found', 'A place was not found, though one may exist.'];
  }
  const count = counted(result.leastUnplaced, 'item');
  return [
    'impossible',
    `It is impossible to fit everything: every plan leaves out at least ${count}.`,
  ];
}

/** Says for each task without a place why that is, and what would make room. */
export function explainMisfits(
  model: Model,
  result: SearchResult,
  misfits: readonly Task[],
): Misfit[] {
  if (misfits.length === 0) return [];
  const layout = new Layout(model, result.spots);
  const waysOut = waysOutOf(model, result.spots, misfits);

  // A class's new items of one length under the same rules all meet the same obstacles.
  const known = new Map<string, Obstacle[]>();
  const obstaclesOf = (task: Task): Obstacle[] => {
    const { bars, quotas, isOrdered } = model.dutiesOf(task);
    const rules = [...bars, ...quotas].map(({ ruleIndex }) => ruleIndex);
    const isPinned = rules.some((index) => model.problem.rules[index]?.kind === 'pin');
    const key = [
      task.taskClass.id,
      task.length,
      task.home,
      isOrdered,
      isPinned && task.id,
      rules,
    ].join();
    const obstacles = known.get(key) ?? inTheWayOf(layout, task);
    known.set(key, obstacles);
    return obstacles;
  };

  return misfits.map((task) => {
    const [verdict, finding] = verdictOn(task, result);
    const obstacles = obstaclesOf(task);
    const causes = listed(obstacles.map(({ text }) => text));
    return {
      task_id: task.id,
      verdict,
      reason: causes ? `${finding} In the way: ${causes}.` : finding,
      in_the_way: obstacles,
      ways_out: waysOut(task),
    };
  });
}
