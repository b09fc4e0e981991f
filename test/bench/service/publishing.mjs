import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import kafkajs from 'kafkajs';
import { eventually } from '../../support/eventually.js';
import { loadFinals } from '../../support/finals.js';
import { startProduct } from '../../support/product.js';
import { median, rounded } from '../numbers.mjs';
import { movesOf } from './measure.mjs';

const SAMPLES = 300;
const PAUSE_MS = 30;

/**
 * From the commit to an outside consumer, beside a bare send to the same consumer. The commit is seen
 * by the signal that wakes the relay, so one hop through Redis is left out.
 */
export async function publishing() {
  const product = await startProduct({}, { cluster: true });
  const { KAFKA_BROKERS, NAME_PREFIX, REDIS_URL } = product.env;
  const commits = new Redis(REDIS_URL);
  const kafka = new kafkajs.Kafka({
    brokers: KAFKA_BROKERS.split(','),
    logLevel: kafkajs.logLevel.NOTHING,
  });
  const [admin, producer, consumer] = [
    kafka.admin(),
    kafka.producer(),
    kafka.consumer({ groupId: `${NAME_PREFIX}outsider` }),
  ];
  const [bareTopic, arrivals] = [`${NAME_PREFIX}bare`, new EventEmitter()];
  let sentAt;
  try {
    await commits.psubscribe('*outbox:schedule');
    commits.on('pmessage', () => (sentAt = performance.now()));
    await admin.createTopics({ topics: [{ topic: bareTopic }], waitForLeaders: false });
    await eventually(() =>
      consumer.subscribe({
        topics: [bareTopic, `${NAME_PREFIX}termwise.schedule`],
        fromBeginning: true,
      }),
    );
    await producer.connect();
    await consumer.run({
      eachMessage: async ({ message }) => {
        arrivals.emit(JSON.parse(message.value).type, performance.now() - sentAt);
      },
    });
    const student = await product.signUp();
    await loadFinals(student, { placed: true });

    const sendBare = () =>
      producer.send({
        topic: bareTopic,
        acks: -1,
        messages: [{ value: JSON.stringify({ type: 'Bare' }) }],
      });
    const senders = { ItemMoved: movesOf(student), Bare: sendBare };
    const delays = { ItemMoved: [], Bare: [] };
    for (let sample = 0; sample < SAMPLES; sample++) {
      for (const [type, send] of Object.entries(senders)) {
        sentAt = performance.now();
        const [[ms]] = await Promise.all([once(arrivals, type), send()]);
        delays[type].push(ms);
        await sleep(PAUSE_MS);
      }
    }
    const [termwiseMs, bareMs] = Object.values(delays).map(median).map(rounded);
    return { termwiseMs, bareMs, ratio: rounded(termwiseMs / bareMs) };
  } finally {
    commits.disconnect();
    await product.stop();
    await Promise.all([admin, producer, consumer].map((client) => client.disconnect()));
  }
}
