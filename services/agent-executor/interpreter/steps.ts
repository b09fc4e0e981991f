import type { Action } from '#contracts/actions';
import type { Entry } from '#contracts/conversation/entry';
import type { Enquiry, Intent } from '#language/intent';
import { bullets } from '../conversations/markdown';
import { arrangeSteps, narrowingSteps, permissionSteps } from './rule-steps';
import type { Scene, Step } from './scene';

function listRules({ setting: { schedule }, words }: Scene): string {
  const lines = Object.values(schedule.rules).map(({ rule }) => words.rule(rule, schedule));
  return lines.length > 0 ? bullets(lines) : words.noRules;
}

function stepsOf(intent: Exclude<Intent, Enquiry>, scene: Scene): Step[] {
  const { words } = scene;
  switch (intent.kind) {
    case 'act': {
      const { action, assumed = [] } = intent;
      const rules = action.name === 'arrange' ? action.input.rules : [];
      const echo = rules.map((rule) => words.rule(rule, scene.setting.schedule));
      const remarks = assumed.map(({ hour, minutes = 0 }) =>
        hour ? words.assumedHour(hour) : words.assumedStudy(words.length(minutes)),
      );
      return [...(echo.length > 0 ? [words.understood(echo)] : []), ...new Set(remarks), action];
    }
    case 'arrange':
      return arrangeSteps(intent, scene);
    case 'narrow':
      return narrowingSteps(intent, scene);
    case 'allow':
      return permissionSteps(intent, scene);
    case 'leave':
      return [words.leftAlone];
    case 'rules':
      return [listRules(scene)];
    case 'help':
      return [words.help];
    case 'thanks':
      return [words.welcome];
  }
}

/** The same tool calls as a model would make. */
export async function stepsFor(
  scene: Scene,
  answer: (enquiry: Enquiry) => Promise<string>,
): Promise<Step[]> {
  const steps: Step[] = [];
  for (const intent of scene.intents) {
    if (intent.kind === 'enquiry') steps.push(await answer(intent));
    else steps.push(...stepsOf(intent, scene));
  }
  return steps;
}

/** The action, if it only adds what the card in the chat can show. */
export function asEntry(action: Action | undefined): Entry | undefined {
  if (action?.name === 'set_work')
    return action.input.work.every(({ id, topics }) => !id && !topics) ? action : undefined;
  if (action?.name !== 'set_events') return undefined;
  const { events = [], todos = [] } = action.input;
  return [...events, ...todos].every(({ id }) => !id) ? action : undefined;
}
