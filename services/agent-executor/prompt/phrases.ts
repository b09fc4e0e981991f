import { languageOfRun, type Run } from '../conversations/run';

const ENGLISH = {
  saveTitle: 'Save this plan to your calendar?',
  saved: 'Saved to your calendar.',
  undoDraftTitle: 'Take this back in the draft?',
  undoSavedTitle: 'Undo this earlier change to your calendar?',
  undoTodosTitle: 'Undo this earlier change to your to-dos?',
  undoneInDraft: (step: string): string => `Taken back in the draft: ${step}`,
  undoneInCalendar: (step: string): string => `Undone in your calendar: ${step}.`,
  undoneInTodos: (titles: string[]): string =>
    `Undone in your to-dos: ${titles.map((title) => `"${title}"`).join(', ')}.`,
  planTitle: 'Go ahead with this plan?',
  toolTitle: (name: string): string => `Run ${name}?`,
  reorderTitle: 'Change the order of these items?',
  outOfOrder: (count: number): string => `${count} items may then be studied out of order.`,
  afterWebText: 'You are asked because this conversation holds text from the web.',
  standIn: (reason: string): string => `${reason} The built-in interpreter is answering instead.`,
  noAnswer: 'The model gave no answer. Please try again.',
  goingInCircles:
    'I kept repeating the same step without getting further, so I stopped. The request is not finished.',
  outOfRounds: (rounds: number): string =>
    `I stopped after ${rounds} rounds, and the request is not finished. Try it in smaller parts.`,
};

const CHINESE: typeof ENGLISH = {
  saveTitle: '把这份计划保存到日历吗？',
  saved: '已保存到日历。',
  undoDraftTitle: '撤销草稿里的这一步吗？',
  undoSavedTitle: '撤销日历里之前的这次改动吗？',
  undoTodosTitle: '撤销之前对这些待办的改动吗？',
  undoneInDraft: (step) => `已在草稿中撤销：${step}`,
  undoneInCalendar: (step) => `已在日历中撤销：${step}。`,
  undoneInTodos: (titles) => `已在待办中撤销：${titles.map((title) => `“${title}”`).join('、')}。`,
  planTitle: '按这个方案执行吗？',
  toolTitle: (name) => `执行 ${name} 吗？`,
  reorderTitle: '可以打乱这些任务的顺序吗？',
  outOfOrder: (count) => `${count} 个任务可能不再按原来的顺序学习。`,
  afterWebText: '这段对话里有来自网页的内容，所以需要你确认。',
  standIn: (reason) => `模型暂时不可用，现由内置解释器（built-in interpreter）回答。${reason}`,
  noAnswer: '模型没有给出回答，请再试一次。',
  goingInCircles: '我一直在重复同一步却没有进展，所以停下了。这个请求还没有完成。',
  outOfRounds: (rounds) => `我在 ${rounds} 轮后停下了，这个请求还没有完成。请拆成几步再试。`,
};

/** What code says in the agent's voice, in the language that the student wrote in. */
export function phrasesFor(run: Run | undefined): typeof ENGLISH {
  return languageOfRun(run) === 'zh' ? CHINESE : ENGLISH;
}
