import type { ChangeReceipt, ChangeView } from '#contracts/conversation/draft';
import type { Language } from '#contracts/language';
import type { Change, Step } from '#contracts/schedule/history';
import { summaryOf } from '../history/changes';

type Changes = Pick<ChangeReceipt, 'changes' | 'edits'>;

const CHINESE_ACTIONS = { added: '添加', changed: '修改', removed: '删除' };
const CHINESE_VERBS: Partial<Record<string, string>> = {
  placement: '调整',
  progress: '标记',
  effort: '记录用时',
};
const MAX_EDITS_NAMED = 4;

const WORDS = {
  en: {
    edits: summaryOf,
    moves: (count: number): string[] => [
      `${count} placed`,
      `${count} moved`,
      `${count} resized`,
      `${count} taken off the plan`,
    ],
    join: (edits: string, moves: string[]): string =>
      `${[edits, moves.join(', ')].filter(Boolean).join('. ')}.`,
  },
  zh: {
    edits: (edits: Change[]): string =>
      edits
        .slice(0, MAX_EDITS_NAMED)
        .map(
          ({ entity, action, name }) =>
            `${CHINESE_VERBS[entity] ?? CHINESE_ACTIONS[action]}“${name}”`,
        )
        .join('，') + (edits.length > MAX_EDITS_NAMED ? '等' : ''),
    moves: (count: number): string[] => [
      `安排 ${count} 项`,
      `移动 ${count} 项`,
      `调整 ${count} 项的时长`,
      `移出 ${count} 项`,
    ],
    join: (edits: string, moves: string[]): string =>
      `${[edits, ...moves].filter(Boolean).join('，')}。`,
  },
};

const keepsStart = ({ from, to }: ChangeView): boolean =>
  from?.date === to?.date && from?.start_time === to?.start_time;

/** Such as `Added rule "avoid Sunday". 2 moved.` */
export function describeChanges(
  { changes, edits = [] }: Changes,
  language: Language = 'en',
): string {
  const words = WORDS[language];
  const counts = [
    changes.filter(({ from }) => !from).length,
    changes.filter((change) => change.from && change.to && !keepsStart(change)).length,
    changes.filter(keepsStart).length,
    changes.filter(({ to }) => !to).length,
  ];
  const moves = counts.flatMap((count, kind) => (count > 0 && words.moves(count)[kind]) || []);
  return words.join(edits.length > 0 ? words.edits(edits) : '', moves);
}

/** These mostly follow from a change to a goal or a mark, which then stands for them. */
const FOLLOWING = ['item', 'placement', 'effort'];

export function describeStep({ changes }: Step, language: Language): string {
  const named = changes.filter(({ entity }) => !FOLLOWING.includes(entity));
  return WORDS[language].edits(named.length > 0 ? named : changes);
}

export function summarise(changes: ChangeView[], edits: Change[], saved: boolean): string {
  if (!tellsOfChange({ changes, edits })) return 'Nothing changed.';
  return `${describeChanges({ changes, edits })} ${saved ? 'Saved to the calendar.' : 'Not saved yet.'}`;
}

export function tellsOfChange({ changes, edits = [] }: Changes): boolean {
  return changes.length + edits.length > 0;
}
