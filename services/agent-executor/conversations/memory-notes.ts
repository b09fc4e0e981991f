import { plain } from './markdown';
import type { Run } from './run';

const quote = (text: string): string => `“${plain(text)}”`;

export function rememberedNote(run: Run): string | undefined {
  const said = run.remembered?.map(({ text }) => quote(text));
  if (!said) return undefined;
  return run.language === 'zh'
    ? `我记住了：${said.join('、')}。不想让我记，就说“忘掉这个”。`
    : `I will remember ${said.join(' and ')}. Say “forget that” if I should not.`;
}

export function forgottenNote(run: Run, texts: string[]): string {
  const said = texts.map(quote);
  if (said.length === 0)
    return run.language === 'zh' ? '我没有记着任何事。' : 'I remember nothing about you.';
  return run.language === 'zh'
    ? `已经忘掉：${said.join('、')}。日程和规则没有变。`
    : `I have forgotten ${said.join(', ')}. Your calendar and rules are unchanged.`;
}
