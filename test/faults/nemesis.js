const { setTimeout: sleep } = require('node:timers/promises');

/** Some faults outlast a lease, and some do not. */
const DURATIONS_MS = [500, 2000, 5000];

const FAULTS = {
  async kill({ child }) {
    await child.kill();
    await child.start();
  },
  async drain({ child }) {
    await child.stop();
    await child.start();
  },
  async pause({ child }, ms) {
    child.signal('SIGSTOP');
    await sleep(ms);
    child.signal('SIGCONT');
  },
  async cut({ links }, ms) {
    for (const link of links) link.cut();
    await sleep(ms);
    for (const link of links) link.heal();
  },
};

/** Every kind of member meets every fault before any pair comes again. */
function planFaults(members, count, random) {
  const kindOf = ({ name }) => name.replace(/-\d$/, '');
  const kinds = [...new Set(members.map(kindOf))];
  const plan = [];
  while (plan.length < count) {
    const faults = random.shuffled(Object.keys(FAULTS));
    const order = random.shuffled(kinds);
    for (let round = 0; round < faults.length; round++) {
      for (const [index, kind] of order.entries()) {
        const member = random.pick(members.filter((one) => kindOf(one) === kind));
        plan.push({
          member,
          fault: faults[(index + round) % faults.length],
          ms: random.pick(DURATIONS_MS),
        });
      }
    }
  }
  return plan.slice(0, count);
}

async function inflict({ member, fault, ms }) {
  // New connections avoid a replica that is not ready, as they do under Kubernetes; open ones suffer.
  member.isReady = fault === 'pause';
  await FAULTS[fault](member, ms);
  member.isReady = true;
}

module.exports = { inflict, planFaults };
