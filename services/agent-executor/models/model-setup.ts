import { Injectable } from '@nestjs/common';
import type { Endpoint } from '#contracts/conversation/model-setup';
import { Refusal } from '#contracts/refusal';
import { setting, Settings } from '#platform/settings';
import { Database } from '#platform/storage/database';
import { column, Table } from '#platform/storage/table';

const ONLY_ROW = 1;

export const storedEndpoint = new Table({
  name: 'model_setup',
  columns: { id: column.integer(), endpoint: column.secret(column.json<Endpoint>()) },
  primaryKey: ['id'],
});

/** The endpoint that an administrator chose at run time, where the installation allows that. */
@Injectable()
export class ModelSetup {
  readonly isAllowed: boolean;

  constructor(
    private readonly database: Database,
    settings: Settings,
  ) {
    const given = settings.read({ ALLOW_MODEL_SETUP: setting.flag().default(false) });
    this.isAllowed = given.ALLOW_MODEL_SETUP;
  }

  requireAllowed(): void {
    if (this.isAllowed) return;
    throw new Refusal('forbidden', 'The model is fixed by settings here; see ALLOW_MODEL_SETUP.');
  }

  async read(): Promise<Endpoint | undefined> {
    if (!this.isAllowed) return undefined;
    const [row] = await this.database.use((manager) => manager.find(storedEndpoint));
    return row && { ...row.endpoint, isStored: true };
  }

  async write(endpoint: Endpoint | undefined): Promise<void> {
    if (endpoint) this.requireAllowed();
    await this.database.transaction(async (manager) => {
      await manager.delete(storedEndpoint, { id: ONLY_ROW });
      if (endpoint) await manager.insert(storedEndpoint, { id: ONLY_ROW, endpoint });
    });
  }
}
