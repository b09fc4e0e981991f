// Exports written out, for accounts that would take too long to make through the API.

const TIME = '2026-03-02T00:00:00.000Z';

/** Each command is a list of `{type, ...data}`. They follow the envelopes that are there. */
function withCommands(envelopes, commands) {
  const all = [...envelopes];
  for (const events of commands) {
    const commandend = all.length + events.length;
    for (const { type, ...data } of events) {
      const streamseq = all.length + 1;
      all.push({
        specversion: '1.0',
        id: `exported/${streamseq}`,
        source: '/termwise/schedule',
        type,
        subject: 'exported',
        time: TIME,
        datacontenttype: 'application/json',
        schemaversion: 1,
        streamseq,
        userid: 1,
        actor: 'user',
        commandid: `command-${commandend}`,
        commandname: type,
        commandend,
        data,
      });
    }
  }
  return all;
}

const todoAdded = (id, title = `To-do ${id}`) => ({
  type: 'TodoAdded',
  todo: {
    id,
    title,
    quadrant: 2,
    deadlineAt: null,
    urgentAt: null,
    createdAt: TIME,
    completedAt: null,
  },
});

/** `streams` are by service, as `{kind, key, events}`. */
function exportOf(streams) {
  const services = ['gateway', 'schedule', 'agent-executor', 'compaction'].map((service) => [
    service,
    { streams: streams[service] ?? [], records: {} },
  ]);
  return {
    format: 'termwise-export',
    version: 1,
    exported_at: TIME,
    account: {},
    services: Object.fromEntries(services),
  };
}

const asFile = (exported) => Buffer.from(JSON.stringify(exported));

module.exports = { asFile, exportOf, todoAdded, withCommands };
