// Prints every schedule event once and in order, however late it starts. A real subscriber stores
// `positions` in the same transaction as its effect.
import { Kafka } from 'kafkajs';

const { KAFKA_BROKERS, NAME_PREFIX = '', TERMWISE_URL, SUBSCRIBER_TOKEN } = process.env;
const positions = new Map();

function handle(event) {
  if (event.streamseq <= (positions.get(event.userid) ?? 0)) return;
  console.log(event.subject, event.streamseq, event.type);
  positions.set(event.userid, event.streamseq);
}

async function get(path) {
  const headers = { authorization: `Bearer ${SUBSCRIBER_TOKEN}` };
  const response = await fetch(`${TERMWISE_URL}/api/v1/subscriber/${path}`, { headers });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()).data;
}

async function catchUp(userId) {
  for (;;) {
    const { events } = await get(`log?user_id=${userId}&after=${positions.get(userId) ?? 0}`);
    if (events.length === 0) return;
    events.forEach(handle);
  }
}

for (const userId of (await get('streams')).schedule) await catchUp(userId);

const kafka = new Kafka({ brokers: KAFKA_BROKERS.split(',') });
const consumer = kafka.consumer({ groupId: `${NAME_PREFIX}my-subscriber` });
await consumer.connect();
await consumer.subscribe({ topic: `${NAME_PREFIX}termwise.schedule`, fromBeginning: true });
await consumer.run({
  async eachMessage({ message }) {
    const event = JSON.parse(message.value);
    const hasGap = event.streamseq > (positions.get(event.userid) ?? 0) + 1;
    if (hasGap) await catchUp(event.userid);
    else handle(event);
  },
});
