import { readWish } from '#domain/drafts/wish';
import { afterCommands, BEFORE_TERM } from '#domain/testing/given';
import { solve } from '#planner';
import { framedToReplan } from '../framings';
import { changesOf } from '../read-plan';
import { reportOf } from '../report';

/** Answers a request as the executor does, and saves the outcome through the schedule's own deciders. */
export function replan(saved, request, { now = BEFORE_TERM, language = 'en' } = {}) {
  const { commands, passingRules } = readWish(saved, saved, request);
  const wished = afterCommands(
    saved,
    commands.map(({ command }) => command),
    now,
  );
  const framed = framedToReplan(wished, { now, passingRules, language }, [], request);
  const plan = solve(framed.problem, { keepPlaced: !request.allow_unplace, effort: 0.3 });
  const changes = changesOf(wished, framed, plan);
  return {
    ...reportOf(wished, framed, plan, request),
    changes,
    wished,
    schedule: afterCommands(wished, [{ type: 'ApplyPlan', changes }], now),
  };
}
