import { z } from 'zod';
import { scheduleCall } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import { Answers } from '#platform/calls/answers';
import { CallRouter } from '#platform/calls/call-router';
import { Calls } from '#platform/calls/calls';
import { Identity } from '#platform/identity';
import { eventually } from '#test/support/eventually';
import { useCarriers } from './carriers';

const ports = useCarriers();
const Echo = scheduleCall('Echo', {
  input: z.strictObject({ text: z.string() }),
  output: z.unknown(),
});
const caller = { userId: 7, actor: 'agent', commandId: 'once' };

class Echoes {
  @Answers(Echo)
  echo({ text }, { signal, ...context }) {
    this.signal = signal;
    if (text === 'refuse') throw new Refusal('slot-taken', 'Taken.', [{ id: 1 }]);
    if (text === 'crash') throw new Error('a secret detail');
    return text === 'hang' ? new Promise((resolve) => (this.release = resolve)) : { text, context };
  }
  release;
  signal;
}

const routerOf = (...providers) =>
  new CallRouter(
    { getProviders: () => providers.map((instance) => ({ instance })) },
    ports.calls,
    new Identity('schedule'),
  );
const send = (input, call = Echo) => new Calls(ports.calls).send(call, input, caller);

describe('while the service runs', () => {
  const echoes = new Echoes();
  let router;
  beforeAll(() => (router = routerOf(echoes)).onApplicationBootstrap());
  afterAll(() => router.onModuleDestroy());

  it('carries the input and the caller', async () => {
    expect(await send({ text: '复习 📝' })).toEqual({
      text: '复习 📝',
      context: { ...caller, commandName: 'Echo' },
    });
  });

  it('refuses input that breaks the contract, naming the field', () =>
    expect(send({ text: 5 })).rejects.toMatchObject({
      code: 'invalid-input',
      message: expect.stringContaining('text'),
    }));

  it('carries a refusal whole', () =>
    expect(send({ text: 'refuse' })).rejects.toMatchObject({
      code: 'slot-taken',
      message: 'Taken.',
      details: [{ id: 1 }],
    }));

  it('keeps the cause of a failure to itself', () =>
    expect(send({ text: 'crash' })).rejects.toThrow(
      /^Echo failed in schedule; its log has the cause$/,
    ));

  it('gives up at the deadline', async () => {
    await expect(send({ text: 'hang' }, { ...Echo, deadlineMs: 100 })).rejects.toMatchObject({
      code: 'unavailable',
    });
    echoes.release?.();
  });

  it('tells a long call that its client has gone', async () => {
    const client = new AbortController();
    const long = { ...Echo, deadlineMs: 60_000 };
    echoes.signal = undefined;
    new Calls(ports.calls)
      .send(long, { text: 'hang' }, { ...caller, signal: client.signal })
      .catch(() => {});
    await eventually(() => expect(echoes.signal.aborted).toBe(false));

    client.abort();

    await eventually(() => expect(echoes.signal.aborted).toBe(true), 10_000);
    echoes.release();
  });
});

it('says that a stopped service is unavailable', () =>
  expect(send({ text: 'hello' })).rejects.toMatchObject({ code: 'unavailable' }));

it('refuses to start with two answers to one call', () =>
  expect(routerOf(new Echoes(), new Echoes()).onApplicationBootstrap()).rejects.toThrow(
    'answered twice',
  ));
