// What is in the system once it has healed, gathered from outside the services.
const { Kafka, logLevel } = require('kafkajs');
const { query } = require('../support/stack');
const { framesOf } = require('../support/student');

const TOPICS = ['termwise.schedule', 'termwise.todos'];
const FEED_SILENCE_MS = 3000;

/** An outside subscriber. Its list grows in the order of delivery. */
async function subscribe({ KAFKA_BROKERS, NAME_PREFIX }) {
  const consumer = new Kafka({
    brokers: KAFKA_BROKERS.split(','),
    logLevel: logLevel.NOTHING,
  }).consumer({ groupId: 'checker', maxWaitTimeInMs: 200 });
  const published = [];
  await consumer.subscribe({
    topics: TOPICS.map((topic) => NAME_PREFIX + topic),
    fromBeginning: true,
  });
  await consumer.run({
    eachMessage: async ({ message }) => void published.push(JSON.parse(message.value)),
  });
  return { published, stop: () => consumer.disconnect() };
}

async function envelopesIn({ DATABASE_URL }, table) {
  const rows = await query(
    DATABASE_URL,
    `SELECT envelope FROM ${table} ORDER BY streamId, version`,
  );
  return rows.map(({ envelope }) => JSON.parse(envelope));
}

/** Without Last-Event-ID the feed starts with the reminders that were not dismissed. */
async function inboxOf(student) {
  const titles = [];
  try {
    const response = await student.send('GET', '/events', undefined, {
      signal: AbortSignal.timeout(FEED_SILENCE_MS),
    });
    for await (const { event, json } of framesOf(response))
      if (event === 'reminder') titles.push(json.title);
  } catch (error) {
    if (!['TimeoutError', 'AbortError'].includes(error.name)) throw error;
  }
  return titles;
}

async function observe(installation, students, published) {
  return {
    published,
    stored: await envelopesIn(installation, 'schedule_events'),
    replicated: await envelopesIn(installation, 'agent_executor_replica_events'),
    conversations: await envelopesIn(installation, 'agent_executor_events'),
    inbox: (await Promise.all(students.map(inboxOf))).flat(),
  };
}

module.exports = { observe, subscribe };
