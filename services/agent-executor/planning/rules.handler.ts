import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import type { KeptRule, RuleView } from '#contracts/planning/rule';
import { AddRules, DropRule, ListRules } from '#contracts/planning/rule-book';
import { ReviseConstraints } from '#contracts/schedule/planning';
import { decisionOf } from '#domain/decider';
import { droppingRule, readWish, rulesReplaced, scopeOfRule } from '#domain/drafts/wish';
import { hasExpired } from '#domain/rules/expiry';
import { refuseOnePlanRules } from '#domain/rules/rule-book';
import { viewOfRule } from '#domain/rules/rule-views';
import { todayOf } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { Calls } from '#platform/calls/calls';
import { Conversations } from '../conversations/conversations';
import { asStep, withCommands } from '../drafts/drafting';
import { Situations } from '../drafts/situations';

const NO_REVISION = { rules: [], words: '', ruleEdits: [] };

@Injectable()
export class RulesHandler {
  constructor(
    private readonly situations: Situations,
    private readonly conversations: Conversations,
    private readonly calls: Calls,
  ) {}

  @Answers(ListRules)
  async list(
    { conversation_id }: InputOf<typeof ListRules>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ListRules>> {
    const { saved, draft, now } = await this.situations.read(conversation_id, context);
    const drafted = draft.schedule.rules;
    const standing = Object.values(saved.rules).map((kept) => ({
      ...viewOfRule(saved, kept, 'standing'),
      overridden: !isDeepStrictEqual(drafted[kept.id]?.rule, kept.rule),
    }));
    const own = Object.values(drafted)
      .filter(({ id }) => !(id in saved.rules))
      .map((kept) => ({ ...viewOfRule(draft.schedule, kept, 'conversation'), overridden: false }));
    const today = todayOf(saved, now);
    return {
      rules: [...standing, ...own].map((view) => ({
        ...view,
        expired: hasExpired(draft.schedule, view.rule, today),
      })),
    };
  }

  @Answers(AddRules)
  async add(
    { conversation_id, rules, words = '' }: InputOf<typeof AddRules>,
    context: CommandContext,
  ): Promise<OutputOf<typeof AddRules>> {
    if (!conversation_id) {
      const revised = await this.calls.send(
        ReviseConstraints,
        { ...NO_REVISION, rules, words },
        context,
      );
      const { saved } = await this.situations.read(undefined, context);
      return {
        added: revised.added.map((kept) => viewOfRule(saved, kept, 'standing')),
        replaced: revised.replaced.map((kept) => viewOfRule(saved, kept, 'standing')),
      };
    }
    return this.situations.edit(conversation_id, context, async (situation) => {
      refuseOnePlanRules(rules);
      const { saved, draft } = situation;
      const { commands } = readWish(saved, draft.schedule, { rules, words });
      const edited = await withCommands(situation, ...commands);
      const [before, after] = [draft.schedule, edited.draft.schedule];
      const viewOf = (kept: KeptRule): RuleView =>
        viewOfRule(after, kept, scopeOfRule(saved, kept.id));
      const added = Object.values(after.rules).filter(({ id }) => !(id in before.rules));
      const result = {
        added: added.map(viewOf),
        replaced: rulesReplaced(before, after).map(viewOf),
      };
      return { events: asStep(edited).events, result };
    });
  }

  @Answers(DropRule)
  async drop(
    { conversation_id, id }: InputOf<typeof DropRule>,
    context: CommandContext,
  ): Promise<undefined> {
    if (!conversation_id) {
      const ruleEdits = [{ id, rule: null }];
      await this.calls.send(ReviseConstraints, { ...NO_REVISION, ruleEdits }, context);
      return;
    }
    await this.conversations.get(conversation_id, context);
    await this.situations.edit(conversation_id, context, async (situation) =>
      decisionOf(asStep(await withCommands(situation, droppingRule(id))).events),
    );
  }
}
