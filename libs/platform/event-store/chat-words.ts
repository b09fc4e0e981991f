import type { QueryRunner } from 'typeorm';
import type { Envelope } from '#contracts/envelope';
import { chatRuleIn } from '#contracts/schedule/events';
import type { Migration } from '../storage/migration';

/** By table, the columns that may quote a rule. A table of an event store is searched by stream. */
export type QuotingColumns = Record<string, { columns: string[]; by: 'streamId' | 'userId' }>;

const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** As the rule itself has them, and as the history names it, which is then by its kind. */
function replacements({ words, kind }: { words: string; kind: string }): [string, string][] {
  return [
    [`"words":"${inJson(words)}"`, '"words":""'],
    [`"name":"${inJson(words)}","action"`, `"name":"${kind}","action"`],
    [`rule "${words}"`, `rule "${kind}"`],
    [inJson(`rule "${words}"`), inJson(`rule "${kind}"`)],
  ];
}

/**
 * Format 1 kept the chat message with each rule that was made from it, where it outlived the
 * conversation. This takes it out of the schedules in `eventsTable`, and out of all that quotes them.
 */
export function removingChatWords(eventsTable: string, quoting: QuotingColumns): Migration {
  async function remove(runner: QueryRunner, prefix: string, envelope: Envelope): Promise<void> {
    const rule = chatRuleIn(envelope);
    const keys = { streamId: envelope.subject, userId: envelope.userid };
    for (const [from, to] of rule ? replacements(rule) : []) {
      for (const [table, { columns, by }] of Object.entries(quoting)) {
        for (const column of columns) {
          await runner.query(
            `UPDATE ${prefix}${table} SET ${column} = REPLACE(${column}, ?, ?)
             WHERE ${by} = ? AND INSTR(${column}, ?) > 0`,
            [from, to, keys[by], from],
          );
        }
      }
    }
  }
  return {
    name: `${eventsTable}-chat-words`,
    date: '2026-12-31',
    async run(runner, { prefix }): Promise<void> {
      const rows = await runner.manager.query<{ envelope: string }[]>(
        `SELECT envelope FROM ${prefix}${eventsTable}
         WHERE streamId LIKE 'schedule-%' AND envelope LIKE '%"type":"RuleAdded"%'`,
      );
      for (const { envelope } of rows)
        await remove(runner, prefix, JSON.parse(envelope) as Envelope);
    },
  };
}
