import { randomBytes } from 'node:crypto';
import { Command } from 'commander';
import type { Accounts } from '../../../services/gateway/accounts/accounts';

const newPassword = (): string => randomBytes(12).toString('base64url');

async function withAccounts(work: (accounts: Accounts) => Promise<string>): Promise<void> {
  const { Clock } = await import('#platform/clock');
  const { accountStorage } = await import('../../../services/gateway/accounts/account-tables');
  const { Accounts } = await import('../../../services/gateway/accounts/accounts');
  const { withTables } = await import('../../../services/standalone/operator');
  const report = await withTables(
    process.env,
    { service: 'gateway', storages: [accountStorage] },
    (database) => work(new Accounts(database, new Clock())),
  );
  console.log(report);
}

export const userCommand = new Command('user').description(
  'manage accounts, with the DATA_DIR or DATABASE_URL of the server',
);

userCommand
  .command('create <username>')
  .description('create an account, also while registration is closed, and print its password')
  .action((username: string) =>
    withAccounts(async (accounts) => {
      const password = newPassword();
      await accounts.create({ username, password });
      return password;
    }),
  );

userCommand
  .command('reset-password <username>')
  .description("end the user's sessions and API tokens, and print a new password")
  .action((username: string) =>
    withAccounts(async (accounts) => {
      const password = newPassword();
      await accounts.setPassword(await accounts.idOf(username), password);
      return password;
    }),
  );

userCommand
  .command('make-admin <username>')
  .description('make the user an administrator')
  .option('--revoke', 'take the role away instead')
  .action((username: string, { revoke }: { revoke?: true }) =>
    withAccounts(async (accounts) => {
      await accounts.setAdmin(await accounts.idOf(username), !revoke);
      return `${username} is ${revoke ? 'not ' : ''}an administrator.`;
    }),
  );
