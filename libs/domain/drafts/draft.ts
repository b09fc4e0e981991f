import { Refusal } from '#contracts/refusal';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { DraftedCommand, DraftStep } from '#contracts/schedule/draft';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { PlanChange } from '#contracts/schedule/placement';
import { isSameSlot } from '#time/slots';
import { decide } from '../decide';
import { type Decision, decisionOf } from '../decider';
import { afterEvents } from '../evolve';
import { transition } from '../history/transition';
import type { Schedule } from '../schedule';
import { diffPlacements, partitionMoves, whyOvertaken } from './moves';
import { draftIdsOf, renumbered } from './renumber';

/** A part of a draft that the calendar, or the clock, has made impossible since it was drafted. */
export interface Overtaken {
  reason: string;
  itemId?: number;
}

export interface DraftView {
  /** The schedule as it would be if the draft were saved. */
  schedule: Schedule;
  /** The placements in which it differs from the saved one. */
  changes: PlanChange[];
  /** A short list of commands that leads to it, without what is overtaken. */
  commands: DraftedCommand[];
  overtaken: Overtaken[];
}

/** A draft's view in the form that leaves a thread cheaply: the events that lead to its schedule. */
export type Replayed = Pick<DraftView, 'commands' | 'overtaken'> & { events: ScheduleEvent[] };

/** Moves may wait for a command that reads no placement, so a run of wishes nets to one plan. */
function readsPlacements(command: ScheduleCommand): boolean {
  if (command.type !== 'ReviseConstraints') return true;
  return command.rules.some(({ kind }) => kind === 'pin');
}

/** Changing a rule that has gone is not an error: there is nothing left to change. */
function withoutMootEdits(schedule: Schedule, command: ScheduleCommand): ScheduleCommand {
  if (command.type !== 'ReviseConstraints') return command;
  return { ...command, ruleEdits: command.ruleEdits.filter(({ id }) => id in schedule.rules) };
}

/** Decides a draft's commands in order. A draft reserves nothing: in a clash the calendar wins. */
class Replay {
  private schedule: Schedule;
  private readonly events: ScheduleEvent[][] = [];
  private readonly commands: DraftedCommand[] = [];
  private readonly overtaken: Overtaken[] = [];
  /** Each item's net move. One that is impossible waits here, since a later step may replace it. */
  private readonly moves = new Map<number, PlanChange>();

  constructor(
    private readonly saved: Schedule,
    private readonly now: Date,
    private readonly purpose: 'view' | 'save',
  ) {
    this.schedule = saved;
  }

  take(stored: DraftedCommand): void {
    const drafted = renumbered(stored, this.draftIds());
    const { command } = drafted;
    if (command.type === 'ApplyPlan') {
      this.addMoves(command.changes);
      return;
    }
    if (readsPlacements(command)) this.makeMoves();
    try {
      this.decide({ ...drafted, command: withoutMootEdits(this.schedule, command) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.overtaken.push({ reason: error.message });
    }
  }

  finish(): Replayed & { schedule: Schedule } {
    this.makeMoves();
    const { schedule, commands, now } = this;
    const impossible = [...this.moves.values()].map((move) => ({
      itemId: move.itemId,
      reason: whyOvertaken(schedule, move, now),
    }));
    const overtaken = [...this.overtaken, ...impossible];
    return { schedule, events: this.events.flat(), commands, overtaken };
  }

  private addMoves(changes: readonly PlanChange[]): void {
    for (const change of changes) {
      const earlier = this.moves.get(change.itemId);
      // One that starts elsewhere was drafted after the calendar had overtaken the earlier move.
      const { from } = earlier && isSameSlot(earlier.to, change.from) ? earlier : change;
      this.moves.set(change.itemId, { ...change, from });
    }
  }

  private makeMoves(): void {
    if (this.moves.size === 0) return;
    const { possible, impossible } = partitionMoves(
      this.schedule,
      [...this.moves.values()],
      this.now,
    );
    this.moves.clear();
    for (const move of impossible) this.moves.set(move.itemId, move);
    if (possible.length === 0) return;

    this.decide({
      command: { type: 'ApplyPlan', changes: possible },
      at: this.now.toISOString(),
      draftIds: this.draftIds(),
    });
  }

  private decide(drafted: DraftedCommand): void {
    const events = decide(this.schedule, drafted.command, new Date(drafted.at));
    const after = afterEvents(this.schedule, events);
    // What is not saved still uses up its ids, or those of later commands would shift.
    const isLeftOut = drafted.draftOnly && this.purpose === 'save';
    this.schedule = isLeftOut ? { ...this.schedule, lastIds: after.lastIds } : after;
    this.events.push(events);
    this.commands.push(drafted);
  }

  private draftIds(): DraftedCommand['draftIds'] {
    return draftIdsOf(this.saved.lastIds, this.schedule.lastIds);
  }
}

function replayed(replay: Replay, steps: readonly DraftStep[]): ReturnType<Replay['finish']> {
  for (const { commands } of steps) for (const command of commands) replay.take(command);
  return replay.finish();
}

/** A save that was cut short leaves steps in the draft that the calendar has already. */
export function unsavedSteps({ savedDrafts }: Schedule, steps: readonly DraftStep[]): DraftStep[] {
  return steps.slice(steps.findLastIndex(({ id }) => id && savedDrafts.includes(id)) + 1);
}

export function replayDraft(saved: Schedule, steps: readonly DraftStep[], now: Date): Replayed {
  const { schedule, ...replay } = replayed(
    new Replay(saved, now, 'view'),
    unsavedSteps(saved, steps),
  );
  return replay;
}

export function viewOfReplay(saved: Schedule, { events, ...rest }: Replayed): DraftView {
  const schedule = afterEvents(saved, events);
  return { ...rest, schedule, changes: diffPlacements(saved, schedule) };
}

/** Refuses if any part is overtaken. */
export function outcomeOfSaving(saved: Schedule, draft: DraftStep, now: Date): Schedule {
  const steps = unsavedSteps(saved, [draft]);
  const { schedule, overtaken } = replayed(new Replay(saved, now, 'save'), steps);
  if (overtaken[0])
    throw new Refusal('draft-outdated', `Nothing was saved. ${overtaken[0].reason}`);
  return schedule;
}

/** Only the net change becomes events: no subscriber hears of a place that was merely tried. */
export function applyDraft(saved: Schedule, draft: DraftStep, now: Date): Decision<ScheduleEvent> {
  const events = transition(saved, outcomeOfSaving(saved, draft, now));
  return decisionOf(
    events.length > 0 ? [...events, { type: 'DraftSaved', lastDraftStep: draft.id }] : [],
  );
}
