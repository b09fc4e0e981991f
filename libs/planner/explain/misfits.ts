import type { Misfit, Obstacle } from '#contracts/planning/problem';
import type { Model } from '../model';
import type { Phrases } from '../phrases/phrases';
import type { SearchResult } from '../search/search';
import type { Task } from '../task';
import { inTheWayOf } from './in-the-way';
import { Layout } from './layout';
import { waysOutOf } from './ways-out';

/** "Impossible" needs a proof: the task has no position at all, or the plan meets the lower bound. */
function verdictOn(
  task: Task,
  result: SearchResult,
  say: Phrases['misfit'],
): [Misfit['verdict'], string] {
  if (result.hopeless.has(task.index)) return ['impossible', say.hopeless];
  if (result.costs.unplaced > result.leastUnplaced) return ['not_found', say.notFound];
  return ['impossible', say.overfull(result.leastUnplaced)];
}

/** Says for each task without a place why that is, and what would make room. */
export function explainMisfits(
  model: Model,
  result: SearchResult,
  misfits: readonly Task[],
): Misfit[] {
  if (misfits.length === 0) return [];
  const say = model.phrases.misfit;
  const layout = new Layout(model, result.spots);
  const waysOut = waysOutOf(model, result.spots, misfits);

  // A class's new items of one length under the same rules all meet the same obstacles.
  const known = new Map<string, Obstacle[]>();
  const obstaclesOf = (task: Task): Obstacle[] => {
    const { bars, quotas, isOrdered } = model.dutiesOf(task);
    const rules = [...bars, ...quotas].map(({ ruleIndex }) => ruleIndex);
    const isPinned = rules.some((index) => model.problem.rules[index]?.kind === 'pin');
    const key = [
      task.goal.id,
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
    const [verdict, finding] = verdictOn(task, result, say);
    const obstacles = obstaclesOf(task);
    return {
      task_id: task.id,
      verdict,
      reason: obstacles.length > 0 ? say.withCauses(finding, obstacles) : finding,
      in_the_way: obstacles,
      ways_out: waysOut(task),
    };
  });
}
