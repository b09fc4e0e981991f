// Compares what clients were told with what the system holds. Every count must be 0.
const { createHash } = require('node:crypto');
const { isDeepStrictEqual } = require('node:util');
const { groupBy } = require('../../dist/libs/collections.js');

const count = (values, isCounted) => [...values].filter(isCounted).length;
const isPublic = ({ subject }) => /^(schedule|todos)-/.test(subject);

/** The gateway makes a command's id from the user and the idempotency key. */
const commandIdOf = ({ userId, key }) =>
  createHash('sha256').update(`${userId}\n${key}\n`).digest('hex');

function checkCommands(history, { stored }) {
  const ends = groupBy(
    stored.filter(({ streamseq, commandend }) => streamseq === commandend),
    ({ commandid }) => commandid,
  );
  const titles = groupBy(
    stored.filter(({ type }) => type === 'CalendarEventAdded'),
    ({ data }) => data.event.title,
  );
  const timesApplied = (entry) =>
    (entry.kind === 'chat' ? titles.get(entry.title) : ends.get(commandIdOf(entry)))?.length ?? 0;
  const effects = history.filter(({ kind }) => kind !== 'read');
  return {
    'acknowledged but lost': count(
      effects,
      (entry) => entry.outcome === 'acknowledged' && !entry.hasFailed && timesApplied(entry) === 0,
    ),
    'applied twice': count(effects, (entry) => timesApplied(entry) > 1),
    'refused yet visible': count(
      effects,
      (entry) => entry.outcome === 'refused' && timesApplied(entry) > 0,
    ),
  };
}

/** A repeat is allowed; an event ahead of its turn is not. */
function checkTopics({ stored, published }) {
  const reached = new Map();
  const outOfOrder = count(published, ({ subject, streamseq }) => {
    const last = reached.get(subject) ?? 0;
    reached.set(subject, Math.max(last, streamseq));
    return streamseq > last + 1;
  });
  const seen = new Set(published.map(({ id }) => id));
  return {
    'out of order on a topic': outOfOrder,
    'never published': count(stored.filter(isPublic), ({ id }) => !seen.has(id)),
  };
}

function overlapsIn(stream) {
  const placed = new Map();
  return count(stream, ({ type, data: { itemId, placement } }) => {
    if (type === 'ItemUnplaced') placed.delete(itemId);
    if (type !== 'ItemPlaced') return false;
    const overlaps = [...placed.values()].some(
      (other) =>
        other.date === placement.date &&
        other.startSection <= placement.endSection &&
        placement.startSection <= other.endSection,
    );
    placed.set(itemId, placement);
    return overlaps;
  });
}

function checkSchedules({ stored, replicated }) {
  const [sources, copies] = [stored, replicated].map((envelopes) =>
    groupBy(envelopes, ({ subject }) => subject),
  );
  const schedules = [...sources].filter(([subject]) => subject.startsWith('schedule-'));
  return {
    'overlapping placements': schedules.reduce((sum, [, stream]) => sum + overlapsIn(stream), 0),
    'replica different from its source': count(
      schedules,
      ([subject, stream]) => !isDeepStrictEqual(copies.get(subject), stream),
    ),
  };
}

function checkRuns(history, { conversations }) {
  const happened = (wanted) => count(conversations, ({ type }) => type === wanted);
  const chats = history.filter(
    ({ kind, outcome }) => kind === 'chat' && outcome === 'acknowledged',
  );
  return {
    'runs never finished': happened('MessagePosted') - happened('RunEnded'),
    'stream frames missed': count(
      chats,
      (chat) => !chat.isDone || (!chat.hasFailed && chat.shownText !== chat.expectedText),
    ),
  };
}

function checkReminders(history, { inbox }) {
  const delivered = new Set(inbox);
  return {
    'reminders lost': count(
      history,
      ({ reminder, outcome }) => reminder && outcome === 'acknowledged' && !delivered.has(reminder),
    ),
    'reminders doubled': inbox.length - delivered.size,
  };
}

/** Gives the kinds of violation that were found, with their counts. */
function violationsIn(history, observed) {
  const counts = {
    ...checkCommands(history, observed),
    ...checkTopics(observed),
    ...checkSchedules(observed),
    ...checkRuns(history, observed),
    ...checkReminders(history, observed),
  };
  return Object.fromEntries(Object.entries(counts).filter(([, found]) => found !== 0));
}

module.exports = { violationsIn };
