import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import {
  BeginImport,
  CheckImport,
  EndImport,
  IsImportBusy,
  StageImportPage,
  StoreImport,
} from '#contracts/user-data';
import { Answers } from '../calls/answers';
import { isBusy, StagedImports } from './staged-imports';

type OfImport = InputOf<typeof BeginImport>;

/** Takes in one service's share of an import. `ImportWorker` checks and stores it. */
@Injectable()
export class ImportHandler {
  constructor(private readonly staged: StagedImports) {}

  @Answers(BeginImport)
  async begin({ importId }: OfImport, { userId }: CommandContext): Promise<undefined> {
    await this.staged.begin({ importId, userId });
  }

  @Answers(StageImportPage)
  async stage(
    { importId, ...page }: InputOf<typeof StageImportPage>,
    { userId }: CommandContext,
  ): Promise<undefined> {
    await this.staged.addPage({ importId, userId }, page);
  }

  @Answers(CheckImport)
  async check(
    { importId, contents }: InputOf<typeof CheckImport>,
    { userId }: CommandContext,
  ): Promise<undefined> {
    await this.staged.advance({ importId, userId }, 'staging', { phase: 'checking', contents });
  }

  @Answers(StoreImport)
  async store({ importId }: OfImport, { userId }: CommandContext): Promise<undefined> {
    await this.staged.advance({ importId, userId }, 'checked', { phase: 'storing' });
  }

  @Answers(IsImportBusy)
  async isBusy({ importId }: OfImport, { userId }: CommandContext): Promise<boolean> {
    const { phase, refusal } = await this.staged.progressOf({ importId, userId });
    if (refusal) throw Refusal.from(refusal);
    return isBusy(phase);
  }

  @Answers(EndImport)
  async end({ importId }: OfImport, { userId }: CommandContext): Promise<undefined> {
    await this.staged.end({ importId, userId });
  }
}
