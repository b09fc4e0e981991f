import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { Raw } from 'typeorm';
import { z } from 'zod';
import { setting, type Settings, StartError } from '../settings';
import type { Database } from './database';
import { Storage } from './migration';
import { type AnyTable, type Column, Table, type TableLayout } from './table';

const CIPHER = 'aes-256-gcm';
const [NONCE_BYTES, TAG_BYTES] = [12, 16];
const PREFIX = 'encrypted:';
const ROWS_PER_PASS = 500;
const LOST = 'lost';

const secretSettings = {
  INTERNAL_SECRET: setting.secret(),
  PREVIOUS_INTERNAL_SECRET: z.literal(LOST).or(setting.secret()).optional(),
};

interface Key {
  /** Starts every value under this key, so that values under another can be found. */
  label: string;
  bytes: Buffer;
}

function keyFrom(secret: string): Key {
  const derive = (purpose: string, length: number): Buffer =>
    Buffer.from(hkdfSync('sha256', secret, '', purpose, length));
  return { label: `${PREFIX}${derive('label', 4).toString('hex')}:`, bytes: derive('columns', 32) };
}

function encrypt(value: unknown, { label, bytes }: Key): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, bytes, nonce);
  const text = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
  return label + Buffer.concat([nonce, text, cipher.getAuthTag()]).toString('base64');
}

function decrypt(stored: string, { label, bytes }: Key): unknown {
  const data = Buffer.from(stored.slice(label.length), 'base64');
  const cipher = createDecipheriv(CIPHER, bytes, data.subarray(0, NONCE_BYTES));
  cipher.setAuthTag(data.subarray(-TAG_BYTES));
  const text = cipher.update(data.subarray(NONCE_BYTES, -TAG_BYTES));
  return JSON.parse(Buffer.concat([text, cipher.final()]).toString());
}

const secretColumnsOf = ({ layout }: AnyTable): string[] =>
  Object.keys(layout.columns).filter((name) => layout.columns[name]?.isSecret);

/** Encrypts `column.secret`s under `INTERNAL_SECRET`, so that a database or its dump gives none away. */
export class SecretColumns {
  private readonly current: Key;
  private readonly known: Key[];
  private readonly isPreviousLost: boolean;

  constructor(settings: Settings) {
    const { INTERNAL_SECRET, PREVIOUS_INTERNAL_SECRET: previous } = settings.read(secretSettings);
    this.current = keyFrom(INTERNAL_SECRET);
    this.known = previous ? [this.current, keyFrom(previous)] : [this.current];
    this.isPreviousLost = previous === LOST;
  }

  /** The same tables, which now encrypt what they write and decrypt what they read. */
  applyTo({ tables, migrations }: Storage): Storage {
    const transformer = {
      to: (value: unknown) => encrypt(value, this.current),
      from: (stored: unknown) => this.read(stored),
    };
    const encrypted = (column: Column<unknown>): Column<unknown> =>
      column.isSecret ? { ...column, mapping: { ...column.mapping, transformer } } : column;
    const withKey = ({ layout }: AnyTable): AnyTable => {
      const columns = Object.entries(layout.columns).map(([name, one]) => [name, encrypted(one)]);
      const changed = { ...layout, columns: Object.fromEntries(columns) as object };
      return new Table(changed as TableLayout<Record<string, unknown>>);
    };
    return new Storage(tables.map(withKey), migrations);
  }

  /** Brings under the current key whatever is in plain text or under the previous one. */
  async encryptStored(database: Database): Promise<void> {
    let total = 0;
    for (const table of database.tables) {
      for (const name of secretColumnsOf(table)) {
        // Each pass leaves fewer such rows, so this ends.
        for (let count; (count = await this.encryptSome(database, table, name)) > 0;)
          total += count;
      }
    }
    if (total > 0) await database.scrub();
  }

  private encryptSome(database: Database, table: AnyTable, name: string): Promise<number> {
    // In a JSON column the label follows a quotation mark.
    const lacking = (sql: string): string => `INSTR(${sql}, '${this.current.label}') NOT IN (1, 2)`;
    const isLost = (sql: string): string =>
      `${lacking(sql)} AND INSTR(${sql}, '${PREFIX}') IN (1, 2)`;
    return database.transaction(async (manager) => {
      if (this.isPreviousLost) {
        await manager.query(`DELETE FROM ${database.nameOf(table)} WHERE ${isLost(name)}`);
      }
      const where = { [name]: Raw(lacking) };
      const rows = await manager.find<Record<string, unknown>>(table, {
        where,
        take: ROWS_PER_PASS,
      });
      for (const row of rows) {
        const key = Object.fromEntries(table.layout.primaryKey.map((part) => [part, row[part]]));
        await manager.update(table, key, { [name]: row[name] });
      }
      return rows.length;
    });
  }

  private read(stored: unknown): unknown {
    if (typeof stored !== 'string' || !stored.startsWith(PREFIX)) return stored;
    const key = this.known.find(({ label }) => stored.startsWith(label));
    if (key) return decrypt(stored, key);
    throw new StartError(
      'The stored model key, channels and subscriptions are encrypted under another INTERNAL_SECRET. ' +
        `Put back its secrets.json, or give it as PREVIOUS_INTERNAL_SECRET for one start, or "${LOST}" to delete them.`,
    );
  }
}
