const { setTimeout: sleep } = require('node:timers/promises');
const { groupBy, range } = require('../../dist/libs/collections.js');
const { loadFinals } = require('../support/finals');
const { Student } = require('../support/student');
const { startModel } = require('../support/test-model');
const { Arena } = require('./arena');
const { violationsIn } = require('./checker');
const { takeStep } = require('./nemesis');
const { observe, subscribe } = require('./observe');
const { seeded } = require('./random');
const { Client, playAgent } = require('./workload');

/** Two clients share each account, so that writes to one stream race across replicas. */
const CLIENTS_PER_STUDENT = 2;
const MAX_SETTLE_MS = 120_000;
const MAX_RUN_MS = 3_600_000;

async function enrol(origin, count, seed, history) {
  const students = [];
  const clients = [];
  for (const number of range(1, count)) {
    const student = await new Student(origin).signUp();
    const finals = await loadFinals(student);
    students.push(student);
    clients.push(
      ...range(1, CLIENTS_PER_STUDENT).map(
        (n) => new Client(student, finals, seeded(`${seed}/${number}/${n}`), history),
      ),
    );
  }
  return { students, clients };
}

/** Delivery is only promised in the end, so the system is looked at until it is clean or time is up. */
async function settle(arena, students, history) {
  const subscriber = await subscribe(arena.installation);
  const deadline = Date.now() + MAX_SETTLE_MS;
  try {
    for (;;) {
      const observed = await observe(arena.installation, students, subscriber.published);
      const violations = violationsIn(history, observed);
      if (Object.keys(violations).length === 0 || Date.now() > deadline)
        return { observed, violations };
    }
  } finally {
    await subscriber.stop();
  }
}

const tally = (values, nameOf) =>
  Object.fromEntries(
    [...groupBy(values, nameOf)].map(([name, group]) => [name, group.length]).sort(),
  );

/** Runs through the plan and at least this many operations, heals, and checks. */
async function runFaults({ seed, planFor, operations, students: studentCount, onStep = () => {} }) {
  const [arena, model, history] = [new Arena(), await startModel(), []];
  model.agent = playAgent;
  let isOver = false;
  try {
    await arena.start(model.settings);
    const { students, clients } = await enrol(arena.origin, studentCount, seed, history);
    const plan = planFor(arena.members, seeded(seed));
    const deadline = Date.now() + MAX_RUN_MS;
    const load = Promise.all(clients.map((client) => client.run(() => isOver)));
    const reach = async (share) => {
      while (history.length < share * operations && Date.now() < deadline) await sleep(50);
    };

    for (const [index, step] of plan.entries()) {
      await reach(index / plan.length);
      onStep(step, history.length);
      await takeStep(step);
    }
    await Promise.all(arena.members.map(({ healed }) => healed));
    await reach(1);
    isOver = true;
    await load;

    return {
      ...(await settle(arena, students, history)),
      history,
      operations: tally(
        history,
        ({ kind, outcome, hasFailed }) => `${kind} ${hasFailed ? 'failed' : outcome}`,
      ),
      faults: tally(plan.flat(), ({ fault }) => fault),
      pairs: plan.filter((step) => step.length > 1).length,
    };
  } finally {
    isOver = true;
    model.stop();
    await arena.stop();
  }
}

module.exports = { runFaults };
