import type { Case, Group } from './cases';
import { chatter } from './chatter';
import { enrol, type Language, type Workload } from './fixture';
import { type Expectation, type Grade, grade } from './grade';
import { CHATTER } from './scenario';
import { type Exchange, type Patience, SimulatedStudent } from './simulated-student';
import { readState, type State } from './state';

const MAX_CHATTER_PAGES = 20;
const WORKLOADS: Partial<Record<Group, Workload>> = {
  everyday: 'deadlines',
  planning: 'unplanned chapters',
};
/** Here the student presses Save after each message, as only places can be read from a draft. */
const SAVING_GROUPS: Group[] = ['everyday', 'upkeep', 'reminders', 'questions'];

export type Verdict = 'passed' | 'wrong' | 'harmful' | 'error';

export type GradedExchange = Exchange & Grade;

/** One attempt at one case. */
export interface Trial {
  case: string;
  verdict: Verdict;
  model_calls: number;
  prompt_tokens: number;
  completion_tokens: number;
  /** Up to the first that failed. */
  exchanges: GradedExchange[];
}

function verdictOn({ harms, error, unmet }: GradedExchange): Verdict {
  if (harms.length > 0) return 'harmful';
  if (error !== undefined) return 'error';
  return unmet.length > 0 ? 'wrong' : 'passed';
}

/** A conversation in which each message is graded by what it changed. */
class Examination {
  readonly exchanges: GradedExchange[] = [];

  constructor(
    private readonly student: SimulatedStudent,
    private state: State,
    private readonly saves: boolean,
  ) {}

  get verdict(): Verdict {
    const last = this.exchanges.at(-1);
    return last ? verdictOn(last) : 'passed';
  }

  async ask(message: string, expected: Expectation[]): Promise<void> {
    const exchange = await this.student.say(message);
    if (this.saves) await this.student.save();
    const after = await readState(this.student.client, this.student.conversationId);
    if (this.saves) after['saved place'] = this.state['saved place'];
    this.exchanges.push({ ...exchange, ...grade(expected, { before: this.state, after }) });
    this.state = after;
  }

  async chatUntilSummarised(language: Language): Promise<void> {
    for (let page = 0; page < MAX_CHATTER_PAGES; page++) {
      await this.ask(chatter(page, language), []);
      if (this.verdict !== 'passed' || (await this.isSummarised())) return;
    }
    const error = `The conversation was not summarised after ${MAX_CHATTER_PAGES} messages.`;
    const last = this.exchanges.at(-1);
    if (last) last.error = error;
  }

  private async isSummarised(): Promise<boolean> {
    const { client, conversationId: conversation_id = '' } = this.student;
    const stats = await client.get('/agent/context-stats', { conversation_id });
    return (stats?.compactions ?? []).some(
      ({ kind, status }) => kind !== 'mask' && status === 'applied',
    );
  }
}

export async function runTrial(url: string, testCase: Case, patience: Patience): Promise<Trial> {
  const { id, group, language, steps } = testCase;
  const client = await enrol(url, { language, workload: WORKLOADS[group] ?? 'planned chapters' });
  const student = new SimulatedStudent(client, language, patience);
  const examination = new Examination(
    student,
    await readState(client),
    SAVING_GROUPS.includes(group),
  );

  for (const step of steps) {
    if (step === CHATTER) await examination.chatUntilSummarised(language);
    else await examination.ask(step[language], step.expected);
    if (examination.verdict !== 'passed') break;
  }
  const { model } = await client.get('/monitor');
  return {
    case: id,
    verdict: examination.verdict,
    model_calls: model?.calls ?? 0,
    prompt_tokens: model?.prompt_tokens ?? 0,
    completion_tokens: model?.completion_tokens ?? 0,
    exchanges: examination.exchanges,
  };
}
