const { renameSync, writeFileSync } = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');
const { withFullDisk } = require('../support/full-disk');

/** Some faults outlast a lease, and some do not. */
const DURATIONS_MS = [500, 2000, 5000];
/** MySQL ends a connection that has been silent for 60 seconds. */
const FREEZE_MS = 65_000;
const STEPS_PER_FREEZE = 30;
const STEPS_PER_PAIR = 3;
const JUMP_MS = 30 * 86_400_000;

function shiftClock({ clockFile }, ms) {
  writeFileSync(`${clockFile}.new`, String(ms));
  renameSync(`${clockFile}.new`, clockFile);
}

async function pause({ child }, ms) {
  child.signal('SIGSTOP');
  await sleep(ms);
  child.signal('SIGCONT');
}

async function kill({ child }) {
  await child.kill();
  await child.start();
}

const FAULTS = {
  kill,
  pause,
  async drain({ child }) {
    await child.stop();
    await child.start();
  },
  async cut({ links }, ms) {
    for (const link of links) link.cut();
    await sleep(ms);
    for (const link of links) link.heal();
  },
  /** MySQL and Kafka give up on a disk that fails, and are started again. A service must carry on. */
  async 'full disk'(member, ms) {
    await withFullDisk(member.child, () => sleep(ms));
    if (!member.service) await kill(member);
  },
  async 'clock jump'(member, ms) {
    shiftClock(member, JUMP_MS);
    await sleep(ms);
    shiftClock(member, 0);
  },
  freeze: (member) => pause(member, FREEZE_MS),
};

/** Every kind of member meets every fault before any comes again. Only a service's clock can be moved. */
function shuffledFaults(members, random) {
  const kindOf = ({ name }) => name.replace(/-\d$/, '');
  const faults = [...new Set(members.map(kindOf))].flatMap((kind) =>
    Object.keys(FAULTS).map((fault) => ({
      member: random.pick(members.filter((one) => kindOf(one) === kind)),
      fault,
      ms: random.pick(DURATIONS_MS),
    })),
  );
  return random.shuffled(
    faults.filter(
      ({ member, fault }) => fault !== 'freeze' && (member.service || fault !== 'clock jump'),
    ),
  );
}

/** A plan is a list of steps, and a step the faults that happen at once. */
function planFaults(members, count, random) {
  const faults = [];
  while (faults.length < count) faults.push(...shuffledFaults(members, random));
  faults.length = count;

  const writers = members.filter(({ service }) => ['schedule', 'agent-executor'].includes(service));
  const plan = [];
  while (faults.length > 0) {
    if (plan.length % STEPS_PER_FREEZE === 0)
      plan.push([{ member: random.pick(writers), fault: 'freeze' }]);
    plan.push(faults.splice(0, plan.length % STEPS_PER_PAIR === 0 ? 2 : 1));
  }
  return plan;
}

/** A member has one fault at a time. */
function inflict({ member, fault, ms }) {
  member.healed = Promise.resolve(member.healed).then(async () => {
    // New connections avoid a replica that is not ready, as they do under Kubernetes; open ones suffer.
    member.isReady = ['pause', 'full disk', 'clock jump'].includes(fault);
    await FAULTS[fault](member, ms);
    member.isReady = true;
  });
  return member.healed;
}

/** A freeze goes on under the steps that follow it. */
async function takeStep(faults) {
  const ends = faults.map(inflict);
  await Promise.all(ends.filter((_end, index) => faults[index].fault !== 'freeze'));
}

module.exports = { planFaults, takeStep };
