import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import type { KeptRule, RuleScope } from '#contracts/planning/rule';
import { AddRules, DropRule, ListRules } from '#contracts/planning/rule-book';
import { Refusal } from '#contracts/refusal';
import { ReviseConstraints } from '#contracts/schedule/planning';
import { happen } from '#domain/decider';
import { standingRuleWithin } from '#planning/binding-rules';
import { viewOfRule } from '#domain/rules/describe-rule';
import {
  admitRules,
  idsAfter,
  refusePassingRules,
  withEdits,
  withRules,
} from '#domain/rules/rule-book';
import type { Schedule } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { Calls } from '#platform/calls/calls';
import type { Conversation } from '../conversations/conversation';
import { Conversations } from '../conversations/conversations';
import { Situations } from './situations';

const NO_REVISION = { rules: [], words: '', ruleEdits: [], goalEdits: [] };

/** A running tool call would write back the rules that it started with. */
function refuseDuringRun({ run }: Conversation): void {
  if (!run?.isActive) return;
  throw new Refusal('run-active', 'A message is still being answered. Change the rules after it.');
}

function viewsOf(
  schedule: Schedule,
  { added, replaced }: { added: KeptRule[]; replaced: KeptRule[] },
  scope: RuleScope,
): OutputOf<typeof AddRules> {
  return {
    added: added.map((kept) => viewOfRule(schedule, kept, scope)),
    replaced: replaced.map((kept) => viewOfRule(schedule, kept, scope)),
  };
}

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
    const { saved, conversation } = await this.situations.read(conversation_id, context);
    const standing = Object.values(saved.rules).map((kept) => ({
      ...viewOfRule(saved, kept, 'standing'),
      overridden: !isDeepStrictEqual(
        standingRuleWithin(saved, kept.rule, conversation.rules),
        kept.rule,
      ),
    }));
    const own = conversation.rules.map((kept) => ({
      ...viewOfRule(saved, kept, 'conversation'),
      overridden: false,
    }));
    return { rules: [...standing, ...own] };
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
      return viewsOf(saved, revised, 'standing');
    }
    return this.situations.edit(
      conversation_id,
      context,
      ({ conversation, draft: { schedule } }) => {
        refuseDuringRun(conversation);
        refusePassingRules(rules);
        const revised = withRules(schedule, conversation.rules, {
          rules: admitRules(schedule, rules),
          words,
          nextId: idsAfter(conversation.rules),
        });
        return {
          events: [{ type: 'RulesChanged', rules: revised.rules }],
          result: viewsOf(schedule, revised, 'conversation'),
        };
      },
    );
  }

  @Answers(DropRule)
  async drop(
    { conversation_id, id }: InputOf<typeof DropRule>,
    context: CommandContext,
  ): Promise<undefined> {
    const ruleEdits = [{ id, rule: null }];
    if (!conversation_id) {
      await this.calls.send(ReviseConstraints, { ...NO_REVISION, ruleEdits }, context);
      return;
    }
    await this.conversations.execute(conversation_id, context, (conversation) => {
      refuseDuringRun(conversation);
      return happen([{ type: 'RulesChanged', rules: withEdits(conversation.rules, ruleEdits) }]);
    });
  }
}
