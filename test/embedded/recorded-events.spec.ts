import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compactionCatalog } from '#contracts/conversation/context';
import { envelope } from '#contracts/envelope';
import { briefCatalog } from '#contracts/upkeep/briefs';
import { scheduleFold } from '#domain/evolve';
import { faultsOfImport } from '#domain/history/faults';
import { inboxFold } from '#domain/reminders/inbox';
import { todoFold } from '#domain/todos/todo-list';
import { evolveSent, NOTHING_SENT } from '#planning/upkeep/briefs';
import { conversationFold } from '../../services/agent-executor/conversations/conversation';

const FOLDER = join(__dirname, '../fixtures/events');
const FOLDS = {
  schedule: scheduleFold,
  todos: todoFold,
  reminders: inboxFold,
  conversation: conversationFold,
  briefs: { catalog: briefCatalog, initial: NOTHING_SENT, evolve: evolveSent },
  compaction: {
    catalog: compactionCatalog,
    initial: [],
    evolve: (seen, event) => [...seen, event],
  },
};

function recordedStreams(kind) {
  return readdirSync(join(FOLDER, kind)).map((file) =>
    readFileSync(join(FOLDER, kind, file), 'utf8')
      .trim()
      .split('\n')
      .map((line) => envelope.parse(JSON.parse(line))),
  );
}

function replay({ catalog, initial, evolve }, stream) {
  return stream.reduce((state, stored) => evolve(state, catalog.decode(stored)), initial);
}

describe.each(Object.entries(FOLDS))('the recorded %s streams', (kind, fold) => {
  const { catalog } = fold;
  const streams = recordedStreams(kind);

  it('hold every type of the catalog', () => {
    const types = catalog.schemas.map(({ shape }) => shape.type.value);
    expect(new Set(streams.flat().map(({ type }) => type))).toEqual(new Set(types));
  });

  it('lose no field in decoding, unless an upgrade says so', () => {
    const isCurrent = ({ type, schemaversion }) => schemaversion === catalog.versionOf(type);
    for (const stored of streams.flat()) {
      expect(catalog.decode(stored)).toMatchObject(isCurrent(stored) ? stored.data : {});
    }
  });

  it('replay to a state of their own', () => {
    for (const stream of streams) expect(replay(fold, stream)).not.toEqual(fold.initial);
  });
});

it('finds no fault in a replayed schedule', () => {
  const schedules = recordedStreams('schedule').map((stream) => replay(scheduleFold, stream));
  expect(schedules.flatMap((schedule) => faultsOfImport(schedule))).toEqual([]);
});
