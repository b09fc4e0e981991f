// One conversation in memory, with a clock, a bus and a compaction service that a test steers.
const { conversationCatalog } = require('#contracts/conversation/events');
const { estimateTokens, rememberingCounter } = require('#llm/token-counter');
const { newlyArchived } = require('../archive');
const { BudgetedRequest } = require('../budgeted-request');
const {
  awaitsSummary,
  EMPTY_TRANSCRIPT,
  evolveTranscript,
} = require('../../conversations/transcript');

const DEADLINE_MS = 30_000;
const STATE = '<state>no weekends</state>';
const OPTIONS = { model: 'worker', thinking: null, alwaysExecute: false };

class Crash extends Error {}

/** Text of about this many tokens that holds `label` throughout. */
const words = (tokens, label = 'abc') => `${label} `.repeat((tokens * 4) / (label.length + 1) + 1);

const tokensOf = (messages) =>
  messages.reduce(
    (total, { text, reasoning = '', toolCalls = [] }) =>
      total + estimateTokens(text + reasoning + toolCalls.map((call) => call.arguments).join('')),
    0,
  );

class Simulation {
  transcript = EMPTY_TRANSCRIPT;
  events = [];
  archive = [];
  /** Every request that the model was sent. */
  requests = [];
  /** `BudgetExceeded` events that the service has not answered. */
  unanswered = [];
  isServiceUp = true;
  /** The executor dies after this many more writes. */
  writesUntilCrash = Infinity;
  now = 0;
  state = STATE;
  summarise = ({ through }) => `Summary through step ${through}.`;

  constructor({ budget = 8000, fixedTokens = 4400 } = {}) {
    Object.assign(this, { budget, system: words(fixedTokens) });
    this.restart();
  }

  /** A new executor knows no counts, and has the state from a snapshot. */
  restart() {
    this.transcript = JSON.parse(JSON.stringify(this.transcript));
    this.counter = rememberingCounter(async (texts) => texts.map(estimateTokens));
    this.writesUntilCrash = Infinity;
  }

  record(event) {
    const before = this.transcript;
    this.transcript = evolveTranscript(before, conversationCatalog.check(event));
    this.archive.push(...newlyArchived(before, this.transcript));
    this.events.push(event);
    if (event.type === 'BudgetExceeded') this.unanswered.push(event);
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }

  deliver(request, summary = this.summarise(request)) {
    const written = { after: request.after, through: request.through, summary, method: 'model' };
    if (awaitsSummary(this.transcript, written))
      this.record({ type: 'SummaryReceived', ...written });
  }

  /** The service answers what is waiting, if it is up. */
  serve() {
    if (this.isServiceUp) for (const request of this.unanswered.splice(0)) this.deliver(request);
  }

  post(text, fields) {
    this.record({ type: 'MessagePosted', runId: 'run', text, options: OPTIONS, ...fields });
  }

  answer(call, result) {
    this.record({ type: 'ToolAnswered', callId: call.id, name: call.name, result, failed: false });
  }

  /** One model round. A result of `null` leaves its call unanswered. */
  async round({ text = 'Done.', results = [], reasoning = '', provider = () => undefined } = {}) {
    const toolCalls = results.map((_result, index) => ({
      id: `call-${this.events.length}-${index}`,
      name: 'get_overview',
      arguments: '{}',
    }));
    const { reply, measurement } = await this.request().send(async (messages) => {
      this.requests.push(messages);
      return { text, reasoning, toolCalls, usage: provider(messages) };
    });
    this.record(measurement);
    this.record({ type: 'ModelReplied', round: 1, attempt: '1', model: 'test', ...reply });
    results.forEach((result, index) => result !== null && this.answer(toolCalls[index], result));
    return toolCalls;
  }

  async turn(text, ...rounds) {
    this.post(text);
    for (const round of rounds) await this.round(round);
    if (rounds.length === 0 || rounds.at(-1).results) await this.round();
    this.serve();
  }

  get lastPrompt() {
    return this.requests
      .at(-1)
      .map(({ text }) => text)
      .join('\n');
  }

  *stepsBetween(after, through) {
    const { steps, archivedThrough } = this.transcript;
    const all = [...this.archive, ...steps.filter(({ id }) => id > archivedThrough)];
    yield* all.filter(({ id }) => id > after && id <= through);
  }

  request() {
    const log = {
      conversationId: 'simulated',
      transcript: () => this.transcript,
      now: () => this.now,
      stepsBetween: (after, through) => this.stepsBetween(after, through),
      record: async (event) => {
        this.record(event);
        if (--this.writesUntilCrash <= 0) throw new Crash();
      },
      waitForNews: async (maxMs) => {
        if (this.isServiceUp && this.unanswered.length > 0) this.serve();
        else this.now += maxMs;
      },
    };
    return new BudgetedRequest({
      log,
      counter: this.counter,
      budget: this.budget,
      deadlineMs: DEADLINE_MS,
      fixed: { system: this.system, tools: [] },
      stateWithin: () => this.state,
    });
  }
}

module.exports = { Crash, DEADLINE_MS, Simulation, STATE, tokensOf, words };
