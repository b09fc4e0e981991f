import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  AcceptOfferedRules,
  AddMemoryItem,
  ClearMemory,
  DeleteMemoryItem,
  EditMemoryItem,
  ListMemory,
  type MemoryView,
  SwitchMemory,
} from '#contracts/conversation/memory';
import { Refusal } from '#contracts/refusal';
import { ReviseConstraints } from '#contracts/schedule/planning';
import { wordingOfRule } from '#domain/rules/rule-views';
import type { Schedule } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { Calls } from '#platform/calls/calls';
import { Clock } from '#platform/clock';
import { ScheduleReplica } from '../replica/schedule-replica';
import { MemoryStore } from './memory-store';
import type { MemoryItem } from './memory-tables';
import { MemoryVectors } from './memory-vectors';
import { offeredRules } from './offered-rules';
import { kindOf } from './statements';

@Injectable()
export class MemoryHandler {
  constructor(
    private readonly store: MemoryStore,
    private readonly vectors: MemoryVectors,
    private readonly replica: ScheduleReplica,
    private readonly calls: Calls,
    private readonly clock: Clock,
  ) {}

  @Answers(ListMemory)
  async list(_input: unknown, { userId }: CommandContext): Promise<OutputOf<typeof ListMemory>> {
    const schedule = await this.replica.current(userId);
    const items = (await this.store.items(userId)).map((item) => this.viewOf(item, schedule));
    return { enabled: await this.store.isOn(userId), items };
  }

  @Answers(SwitchMemory)
  async switch(
    { enabled }: InputOf<typeof SwitchMemory>,
    { userId }: CommandContext,
  ): Promise<OutputOf<typeof SwitchMemory>> {
    await this.store.switch(userId, enabled);
    return { enabled };
  }

  @Answers(ClearMemory)
  async clear(_input: unknown, { userId }: CommandContext): Promise<undefined> {
    await this.store.clear(userId);
  }

  @Answers(AddMemoryItem)
  async add(
    { text, kind = kindOf(text) ?? 'fact' }: InputOf<typeof AddMemoryItem>,
    { userId }: CommandContext,
  ): Promise<MemoryView> {
    const item = await this.store.add(userId, { text, kind, saidAt: this.clock.now().getTime() });
    await this.vectors.refresh(userId);
    return this.viewOf(item, await this.replica.current(userId));
  }

  @Answers(EditMemoryItem)
  async edit(
    input: InputOf<typeof EditMemoryItem>,
    { userId }: CommandContext,
  ): Promise<MemoryView> {
    const item = await this.store.item(userId, input.id);
    const { text = item.text, kind = item.kind } = input;
    const edited = await this.store.edit(item, { text, kind, saidAt: this.clock.now().getTime() });
    await this.vectors.refresh(userId);
    return this.viewOf(edited, await this.replica.current(userId));
  }

  @Answers(DeleteMemoryItem)
  async delete(
    { id }: InputOf<typeof DeleteMemoryItem>,
    { userId }: CommandContext,
  ): Promise<undefined> {
    await this.store.delete(userId, id);
  }

  @Answers(AcceptOfferedRules)
  async acceptRules(
    { id }: InputOf<typeof AcceptOfferedRules>,
    context: CommandContext,
  ): Promise<MemoryView> {
    const { userId } = context;
    const item = await this.store.item(userId, id);
    const schedule = await this.replica.current(userId);
    const { all, unset } = offeredRules(item, schedule);
    if (all.length === 0) {
      throw new Refusal('invalid-input', `Memory item ${id} does not state a scheduling rule.`);
    }
    if (unset.length > 0) {
      // The item's text is not kept with them, since forgetting the item must remove it.
      const revision = { rules: unset, words: '', ruleEdits: [] };
      await this.calls.send(ReviseConstraints, revision, context);
    }
    return this.viewOf(item, await this.replica.current(userId));
  }

  private viewOf(item: MemoryItem, schedule: Schedule): MemoryView {
    const { id, kind, text, conversationId, saidAt } = item;
    const offered = offeredRules(item, schedule).unset;
    return {
      id,
      kind,
      text,
      conversation_id: conversationId,
      offered_rules: offered,
      offered_wordings: offered.map((rule) => wordingOfRule(schedule, rule)),
      updated_at: new Date(saidAt).toISOString(),
    };
  }
}
