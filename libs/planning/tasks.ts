import type { GoalSlack } from '#contracts/planning/insight';
import type { ReplanRequest } from '#contracts/planning/replan-request';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { DraftStep } from '#contracts/schedule/draft';
import type { WeekView } from '#contracts/schedule/week-view';
import { decideAll } from '#domain/decide';
import { outcomeOfSaving, replayDraft } from '#domain/drafts/draft';
import { receiptBetween } from '#domain/drafts/receipt';
import type { Schedule } from '#domain/schedule';
import { agendaText } from '#domain/views/agenda';
import { slackOf, solve } from '#planner';
import { breachesOf } from './breaches';
import { faultsOfChanges, refuseFaults } from './check-changes';
import { explainItem, legalPlaces } from './explain-item';
import { framedToSuggest, framedToSurvey, type Occasion, framedToReplan } from './framings';
import { changesOf } from './read-plan';
import { reportOf } from './report';
import { slackViewsOf } from './slack';
import { planSplittingAnew } from './split-anew';
import { checkSuggestible, refusePartialPlan, suggestedWeeks } from './suggestions';
import { troublesOf } from './troubles';
import { outlookOf } from './upkeep/outlook';
import { reasonFor } from './upkeep/reason';
import { workOutRepair } from './upkeep/repair';
import { trialOf } from './upkeep/trial';

export interface Arrangement {
  request: ReplanRequest;
  occasion: Occasion;
  chosenGoalIds: readonly number[];
  /** The schedule's rules without the draft. */
  savedRules: Schedule['rules'];
}

interface Arranged {
  commands: ScheduleCommand[];
  report: ReturnType<typeof reportOf>;
}

function arrange(
  schedule: Schedule,
  { request, occasion, chosenGoalIds, savedRules }: Arrangement,
): Arranged {
  const { splitting, plan } = planSplittingAnew(schedule, {
    now: occasion.now,
    planFor(split) {
      const framed = framedToReplan(split, occasion, chosenGoalIds, request);
      const solved = solve(framed.problem, { keepPlaced: !request.allow_unplace });
      return {
        unfitIds: solved.unfit.map(({ itemId }) => itemId),
        changes: changesOf(split, framed, solved),
        report: reportOf(split, framed, solved, request, { ...split, rules: savedRules }),
      };
    },
  });
  return {
    commands: [...splitting, { type: 'ApplyPlan', changes: plan.changes }],
    report: plan.report,
  };
}

function suggest(schedule: Schedule, now: Date, goalIds: readonly number[]): WeekView[] {
  checkSuggestible(schedule, goalIds);
  const framed = framedToSuggest(schedule, now, goalIds);
  const plan = solve(framed.problem);
  refusePartialPlan(schedule, plan);
  return suggestedWeeks(schedule, goalIds, changesOf(schedule, framed, plan));
}

function slack(schedule: Schedule, now: Date): GoalSlack[] {
  const framed = framedToSurvey(schedule, { now });
  return slackViewsOf(schedule, framed, slackOf(framed.problem));
}

/** Each goes from a schedule to an answer, so that stating the problem leaves the event loop too. */
export const PLANNING_TASKS = {
  arrange,
  suggest,
  slack,
  repair: workOutRepair,
  trial: trialOf,
  troubles: troublesOf,
  outlook: outlookOf,
  reason: reasonFor,
  explain: explainItem,
  places: legalPlaces,
  agendaText,
  decideAll,
  replayDraft,
  faultsOfChanges,
  refuseFaults,
  breaches: breachesOf,
  receiptOfSaving: (saved: Schedule, draft: DraftStep, now: Date) =>
    receiptBetween(saved, outcomeOfSaving(saved, draft, now), true),
};
