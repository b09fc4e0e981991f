import type { Obstacle, Verdict } from '#contracts/planning/unfit';
import type { Unfit } from '../problem';
import type { Piece } from '../search/pieces';
import type { SearchResult } from '../search/search';
import { shortfallOf } from '../slack/slack';
import { inTheWayOf } from './in-the-way';
import { Layout } from './layout';

export type Finding = Pick<Unfit, 'verdict' | 'reason' | 'inTheWay'>;

/** "Impossible" needs a proof: the plan meets the lower bound, or not even a flow of minutes fits. */
function verdictOn({ board, leastUnplaced }: SearchResult): [Verdict, string] {
  const say = board.model.phrases.unfit;
  const unplaced = board.pieces.filter(({ option }) => !option).length;
  if (unplaced <= leastUnplaced) return ['impossible', say.overfull(leastUnplaced)];
  const shortfall = board.pieces.some(({ item }) => item.sections) ? 0 : shortfallOf(board);
  return shortfall > 0 ? ['impossible', say.short(shortfall)] : ['not_found', say.notFound];
}

/** Gives a look-up of why a piece of the result has no place. */
export function findingsOn(result: SearchResult): (piece: Piece) => Finding {
  const { model } = result.board;
  const say = model.phrases.unfit;
  const layout = new Layout(model, result.board.spans());
  const overall = verdictOn(result);

  // A goal's new items of one length and window under the same rules all meet the same obstacles.
  const known = new Map<string, Obstacle[]>();
  const obstaclesOf = ({ item, leader }: Piece): Obstacle[] => {
    const reviewed = leader?.item ?? model.item(item.review?.afterId);
    if (item.review && reviewed && !layout.spanOf(reviewed)) {
      return [{ kind: 'order', text: model.phrases.obstacles.leftOut(reviewed.name) }];
    }
    const { restrictions, quotas, isOrdered } = model.rulesOf(item);
    const rules = [
      ...restrictions.map(({ ruleIndex, starts }) => [ruleIndex, starts]),
      quotas.map(({ ruleIndex }) => ruleIndex),
    ];
    const key = JSON.stringify([
      item.goal.id,
      item.sections,
      item.minutes,
      item.window,
      item.home,
      isOrdered,
      rules,
    ]);
    const obstacles = known.get(key) ?? inTheWayOf(layout, item);
    known.set(key, obstacles);
    return obstacles;
  };

  return (piece) => {
    const [verdict, finding] = piece.isHopeless ? (['impossible', say.hopeless] as const) : overall;
    const inTheWay = obstaclesOf(piece);
    return {
      verdict,
      reason: inTheWay.length > 0 ? say.withCauses(finding, inTheWay) : finding,
      inTheWay,
    };
  };
}
