import { Command, InvalidArgumentError } from 'commander';
import { SERVICE_NAMES } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { RebuildReport, RebuildRequest } from '#platform/rebuild/rebuild-request';
import { EXIT } from '../exit-codes';

function userIdOf(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('Expected a number from 1.');
  return Number(text);
}

async function askEveryService(request: RebuildRequest): Promise<RebuildReport> {
  const { jobStorage } = await import('#platform/leases/job-queue');
  const { rebuildStorage, requestRebuild } = await import('#platform/rebuild/rebuild-request');
  const { withTables } = await import('../../../services/standalone/operator');
  const storages = [jobStorage, rebuildStorage];

  const reports = await Promise.all(
    SERVICE_NAMES.map((service) =>
      withTables(process.env, { service, storages }, (database) =>
        requestRebuild(database, request),
      ),
    ),
  );
  const silent = SERVICE_NAMES.filter((_service, index) => !reports[index]);
  if (silent.length > 0) {
    const message = `No report came from ${silent.join(', ')}. Termwise must be running; if it is, see its log.`;
    throw new Refusal('unavailable', message);
  }
  return {
    known: reports.flatMap((report) => report?.known ?? []),
    rebuilt: reports.flatMap((report) => report?.rebuilt ?? []),
  };
}

async function rebuild(names: string[], options: { user?: number; list?: true }): Promise<void> {
  const chosen = names.length > 0 ? names : undefined;
  const request = { names: options.list ? [] : chosen, userId: options.user };
  const { known, rebuilt } = await askEveryService(request);
  if (options.list) console.log(known.join('\n'));

  for (const { name, streams, failedKeys } of rebuilt) {
    console.log(`${name}: ${streams - failedKeys.length} of ${streams} streams rebuilt`);
    if (failedKeys.length === 0) continue;
    console.error(`${name} failed for ${failedKeys.join(', ')}; the service's log has the cause.`);
    process.exitCode = EXIT.failed;
  }
  const unknown = names.filter((name) => !known.includes(name));
  if (unknown.length > 0) {
    const message = `There is no projection ${unknown.join(', ')}. There are: ${known.join(', ')}.`;
    throw new Refusal('not-found', message);
  }
}

export const rebuildCommand = new Command('rebuild')
  .description('have the running server write snapshots and projections anew from its events')
  .argument('[projection...]', 'all of them if none is named')
  .option('--user <id>', "only this user's", userIdOf)
  .option('--list', 'name the projections, and rebuild none')
  .action(rebuild);
