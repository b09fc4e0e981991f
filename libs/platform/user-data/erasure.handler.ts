import { Injectable } from '@nestjs/common';
import type { CommandContext } from '#contracts/call';
import { EraseUserData, ScrubStorage } from '#contracts/operations';
import { Answers } from '../calls/answers';
import { Database } from '../storage/database';
import type { AnyTable } from '../storage/table';
import { ErasedUsers } from './erased-users';

const isStreamHeads = ({ layout }: AnyTable): boolean => layout.name.endsWith('streams');

/** Deletes a user's rows from every table that has a `userId`, so no feature has to remember to. */
@Injectable()
export class ErasureHandler {
  constructor(
    private readonly database: Database,
    private readonly erasedUsers: ErasedUsers,
  ) {}

  @Answers(EraseUserData)
  async erase(_input: object, { userId }: CommandContext): Promise<undefined> {
    // Heads go first: deleting one waits for the append under way, and refuses any that follows.
    const tables = this.database.tables
      .filter(({ layout }) => 'userId' in layout.columns)
      .sort((a, b) => Number(isStreamHeads(b)) - Number(isStreamHeads(a)));

    await this.database.use((manager) => this.erasedUsers.add(manager, userId));
    await this.database.transaction(async (manager) => {
      for (const table of tables) await manager.delete(table, { userId });
    });
    await this.scrub();
  }

  @Answers(ScrubStorage)
  async scrub(): Promise<undefined> {
    await this.database.scrub();
  }
}
