import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '#contracts/call';
import type { Envelope } from '#contracts/envelope';
import { Refusal } from '#contracts/refusal';
import { ApplyDraft, type DraftStep } from '#contracts/schedule/draft';
import { scheduleCatalog } from '#contracts/schedule/events';
import { groupBy } from '#collections';
import type { Schedule } from '#domain/schedule';
import {
  type FindTroubles,
  keyOf,
  type UpkeepMemory,
  type RecordedCommand,
  remember,
} from '#planning/upkeep/memory';
import { nextLook } from '#planning/upkeep/next-look';
import { NO_REPAIR, type Repair } from '#planning/upkeep/repair';
import { Calls } from '#platform/calls/calls';
import { Clock } from '#platform/clock';
import { KeyedMutex } from '#platform/event-store/keyed-mutex';
import { mapSliced } from '#platform/sliced';
import { PlannerPool } from '#platform/workers/planner-pool';
import { yieldIfBusy } from '#platform/yield-if-busy';
import { ScheduleReplica } from '../replica/schedule-replica';
import { isSameRepair, ProposalDrafts, type ProposalState } from './proposal-drafts';
import { type Findings, type StoredProposal, UpkeepTable } from './upkeep-table';

const MAX_LOOKS = 5;
const OWN_COMMAND_PREFIX = 'repair.';

/** A student's plan at one moment, and what it needs. */
export interface Look {
  schedule: Schedule;
  now: Date;
  findings: Findings;
  /** The draft of `findings.proposal`. */
  step?: DraftStep;
}

type Asker = Pick<Caller, 'userId' | 'signal'>;
type ReadSchedule = () => Promise<{ state: Schedule; version: number }>;

interface LookBasis {
  userId: number;
  schedule: Schedule;
  version: number;
  now: Date;
  last: Findings;
  /** Of `last`. */
  revision: number;
  state?: ProposalState;
}

/** What became of the last proposal. A saved one leaves only what the student was told does not fit. */
function afterAnswer({ schedule, last: { memory, proposal }, state }: LookBasis): UpkeepMemory {
  if (!proposal) return memory;
  if (schedule.savedDrafts.includes(proposal.conversationId))
    return { ...memory, unfitIds: proposal.unfitIds };
  return state?.status === 'answered'
    ? { ...memory, settled: [...memory.settled, ...proposal.answered] }
    : memory;
}

function lastRepair({ proposal, repaired }: Findings, envelopes: Envelope[]): Findings['repaired'] {
  const own =
    proposal &&
    envelopes.find(({ commandid }) => commandid === OWN_COMMAND_PREFIX + proposal.conversationId);
  const latest = own
    ? { stepId: own.streamseq, at: Date.parse(own.time), reason: proposal.reason }
    : repaired;
  const isUndone = envelopes.some(
    ({ type, data }) => type === 'StepUndone' && data.stepId === latest?.stepId,
  );
  return isUndone ? undefined : latest;
}

/**
 * Keeps one proposal for each student whose saved plan needs a repair. A look is worked out from
 * the stream and the last findings alone, so any executor can take it, or take it again.
 */
@Injectable()
export class PlanWatch {
  private readonly lookers = new KeyedMutex();

  constructor(
    private readonly replica: ScheduleReplica,
    private readonly table: UpkeepTable,
    private readonly drafts: ProposalDrafts,
    private readonly planner: PlannerPool,
    private readonly calls: Calls,
    private readonly clock: Clock,
  ) {}

  /** It holds for every change that was acknowledged before this call, and changes no schedule. */
  look(caller: Asker): Promise<Look> {
    return this.lookAt(() => this.replica.latest(caller.userId), caller);
  }

  /** Also saves a repair that needs no accept. Its command id makes a second save harmless. */
  async lookAndRepair(caller: Asker): Promise<Look> {
    const { userId } = caller;
    const look = await this.lookAt(() => this.replica.received(userId), caller);
    const {
      findings: { proposal },
      step,
    } = look;
    if (!proposal?.isAutomatic || !step) return look;
    const commandId = OWN_COMMAND_PREFIX + proposal.conversationId;
    await this.calls.send(ApplyDraft, step, { userId, actor: 'agent', commandId });
    return this.look(caller);
  }

  private lookAt(read: ReadSchedule, caller: Asker): Promise<Look> {
    return this.lookers.runExclusive(String(caller.userId), async () => {
      for (let attempt = 0; attempt < MAX_LOOKS; attempt++) {
        const look = await this.attempt(read, caller);
        if (look) return look;
      }
      throw new Refusal('unavailable', 'Too many changes at once. Try again.');
    });
  }

  /** Gives nothing if another executor's look was kept first. */
  private async attempt(read: ReadSchedule, { userId, signal }: Asker): Promise<Look | undefined> {
    const { revision, findings: last } = await this.table.read(userId);
    const state = last.proposal && (await this.drafts.stateOf(last.proposal));
    const { state: schedule, version } = await read();
    const now = this.clock.now();
    const isCurrent = last.version === version && last.from <= +now && +now < last.until;
    if (isCurrent && !state) return { schedule, now, findings: last };
    if (isCurrent && state?.status === 'open')
      return { schedule, now, findings: last, step: state.step };

    const findings = await this.findingsFor(
      { userId, schedule, version, now, last, revision, state },
      signal,
    );
    if (!findings) return undefined;
    const replacedId = last.proposal?.conversationId;
    if (replacedId && replacedId !== findings.proposal?.conversationId) {
      await this.drafts.withdraw(userId, replacedId);
      if (last.retiredId) await this.drafts.deleteIfUnused(userId, last.retiredId);
      findings.retiredId = replacedId;
    }
    if (!(await this.table.write(userId, revision, findings))) return undefined;
    const made = findings.proposal && (await this.drafts.stateOf(findings.proposal));
    if (!made) return { schedule, now, findings };
    return made.status === 'open' ? { schedule, now, findings, step: made.step } : undefined;
  }

  private async findingsFor(basis: LookBasis, signal?: AbortSignal): Promise<Findings | undefined> {
    const { userId, schedule, version, now, last } = basis;
    const envelopes = await this.replica.between(userId, last.version, version);
    const commands = await this.commandsIn(userId, envelopes);
    const findTroubles: FindTroubles = (...input) =>
      this.planner.run('troubles', { userId, signal }, ...input);
    const troubles = await findTroubles(schedule, now);
    const memory = await remember(afterAnswer(basis), commands, schedule, troubles, findTroubles);
    const repaired = lastRepair(last, envelopes);
    const found = { ...last, version, from: +now, memory, repaired, proposal: undefined };

    const isOwnSave =
      commands.length > 0 && commands.every(({ isOwn }) => isOwn) && +now < last.until;
    if (isOwnSave) return found;

    const repair =
      troubles.length > 0
        ? await this.planner.run('repair', { userId, signal }, schedule, now, { troubles, memory })
        : NO_REPAIR;
    // A look that was kept while this one planned has a draft, which this one would overwrite or withdraw.
    if ((await this.table.read(userId)).revision !== basis.revision) return undefined;
    const judged = {
      ...found,
      shortIds: repair.shortIds,
      until: +nextLook(schedule, now, repair.changes),
    };
    if (repair.changes.length === 0)
      return { ...judged, memory: { ...memory, unfitIds: repair.unfitIds } };

    const proposal = await this.propose(basis, repair, memory);
    const isNew = proposal.conversationId === last.nextConversationId;
    return {
      ...judged,
      proposal,
      nextConversationId: isNew ? randomUUID() : last.nextConversationId,
    };
  }

  /** The same changes stay the same proposal, so that an accept of them still holds. */
  private async propose(
    { userId, schedule, now, last, state }: LookBasis,
    repair: Repair,
    memory: UpkeepMemory,
  ): Promise<StoredProposal> {
    const { answered, unfitIds, isAutomatic } = repair;
    const isSame =
      state?.status === 'open' &&
      isSameRepair(state.step, repair) &&
      !schedule.savedDrafts.includes(state.step.id ?? '');
    const conversationId = (isSame && last.proposal?.conversationId) || last.nextConversationId;
    const reasonIn = (language: 'en' | 'zh'): Promise<string> =>
      this.planner.run('reason', { userId }, schedule, now, { repair, memory }, language);
    return {
      conversationId,
      revision: await this.drafts.make(userId, conversationId, repair, now),
      reason: { en: await reasonIn('en'), zh: await reasonIn('zh') },
      answered: answered.map((trouble) => keyOf(schedule, trouble)),
      unfitIds,
      isAutomatic,
    };
  }

  private async commandsIn(userId: number, envelopes: Envelope[]): Promise<RecordedCommand[]> {
    const commands: RecordedCommand[] = [];
    for (const [end, own] of groupBy(envelopes, ({ commandend }) => commandend)) {
      await yieldIfBusy();
      commands.push({
        events: await mapSliced(own, (envelope) => scheduleCatalog.decode(envelope)),
        time: new Date(own[0]?.time ?? 0),
        isOwn: own[0]?.actor === 'agent' && own[0].commandid.startsWith(OWN_COMMAND_PREFIX),
        scheduleAfter: () => this.replica.at(userId, end),
      });
    }
    return commands;
  }
}
