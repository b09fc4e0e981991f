import { Storage } from '#platform/storage/migration';
import { column, Table } from '#platform/storage/table';

export const users = new Table({
  name: 'users',
  columns: {
    userId: column.serial(),
    username: column.key(),
    passwordHash: column.key(),
    phoneNumber: column.nullable(column.key()),
    isAdmin: column.boolean(),
    createdAt: column.integer(),
  },
  primaryKey: ['userId'],
  uniques: [['username']],
});

/** One row per pair of tokens. A pair without a row has been revoked. */
export const tokenPairs = new Table({
  name: 'token_pairs',
  columns: {
    jti: column.key(),
    familyId: column.key(),
    userId: column.integer(),
    isRotated: column.boolean(),
    expiresAt: column.integer(),
  },
  primaryKey: ['jti'],
  indexes: [['familyId'], ['userId']],
});

export const apiTokens = new Table({
  name: 'api_tokens',
  columns: {
    userId: column.integer(),
    id: column.key(),
    name: column.text(),
    tokenDigest: column.key(),
    createdAt: column.integer(),
  },
  primaryKey: ['userId', 'id'],
  uniques: [['tokenDigest']],
});

export const accountStorage = Storage.created('accounts', '2026-12-25', [
  users,
  tokenPairs,
  apiTokens,
]);
