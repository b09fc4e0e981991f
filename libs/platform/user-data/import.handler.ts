import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf } from '#contracts/call';
import {
  AdvanceImport,
  BeginImport,
  EndImport,
  GetImportProgress,
  type ImportPhase,
  type ImportProgress,
  StageImportContents,
  StageImportPage,
} from '#contracts/user-data';
import { Answers } from '../calls/answers';
import { Database } from '../storage/database';
import { StagedImports } from './staged-imports';

type OfImport = InputOf<typeof BeginImport>;
type Advance = InputOf<typeof AdvanceImport>;

const PHASES_BEFORE: Record<Advance['phase'], ImportPhase[]> = {
  preparing: ['staging'],
  committing: ['prepared'],
  discarding: ['staging', 'preparing', 'prepared'],
};

/** Takes in one service's share of an import. `ImportWorker` does the work. */
@Injectable()
export class ImportHandler {
  constructor(
    private readonly staged: StagedImports,
    private readonly database: Database,
  ) {}

  @Answers(BeginImport)
  async begin({ importId }: OfImport, { userId }: CommandContext): Promise<undefined> {
    await this.staged.begin({ importId, userId });
  }

  @Answers(StageImportPage)
  async stagePage(
    { importId, ...page }: InputOf<typeof StageImportPage>,
    { userId }: CommandContext,
  ): Promise<undefined> {
    await this.staged.addPage({ importId, userId }, page);
  }

  @Answers(StageImportContents)
  async stageContents(
    { importId, contents }: InputOf<typeof StageImportContents>,
    { userId }: CommandContext,
  ): Promise<undefined> {
    await this.database.transaction((manager) =>
      this.staged.advance(manager, { importId, userId }, ['staging'], {
        phase: 'staging',
        contents,
      }),
    );
  }

  @Answers(AdvanceImport)
  async advance({ importId, ...change }: Advance, { userId }: CommandContext): Promise<undefined> {
    await this.database.transaction((manager) =>
      this.staged.advance(manager, { importId, userId }, PHASES_BEFORE[change.phase], change),
    );
  }

  @Answers(GetImportProgress)
  progress({ importId }: OfImport, { userId }: CommandContext): Promise<ImportProgress> {
    return this.staged.progressOf({ importId, userId });
  }

  @Answers(EndImport)
  async end({ importId }: OfImport, { userId }: CommandContext): Promise<undefined> {
    await this.staged.end({ importId, userId });
  }
}
