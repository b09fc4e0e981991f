import { folded } from '../../spelling';

const SPELLINGS: [RegExp, string][] = [
  [/[‘’`]/g, "'"],
  [/[“”"「」『』《》]|[\p{Extended_Pictographic}\u200b-\u200d]|\ufe0f/gu, ' '],
  [/[–—−]/g, '-'],
  [/ ?(?:->|→) ?/g, ' to '],
  // Slips of pinyin input.
  [/周[未沫莫抹]/g, '周末'],
  [/[按暗]排|安[拍派牌]/g, '安排'],
  [/[复付][席洗息]/g, '复习'],
  [/任[物勿]|人物(?![传志])/g, '任务'],
  [/星[其起]/g, '星期'],
  [/工[做坐]日/g, '工作日'],
  [/(?<=[别要不])[拍牌](?![照摄视戏])/g, '排'],
  [/~+(?![\d第周星一二三四五六七八九十])/g, ' '],
  [/~/g, '-'],
  [/\b(can'?t|can not)\b/g, 'cannot'],
  [/\bwon'?t\b/g, 'will not'],
  [/\b(do|does|did|is|are|should|would|could|must|have)n'?t\b/g, '$1 not'],
  [/\bi'?m\b/g, 'i am'],
  [/\b(i|what)'?ve\b/g, '$1 have'],
  [/\bi'?d\b/g, 'i would'],
  [/\bi'll\b/g, 'i will'],
  [/\b(what|where|that|it|why|when|there)'?s\b(?<!its)/g, '$1 is'],
  [/\blet'?s\b/g, 'let us'],
  [/'s(?= (?:empty|clear|free|open|blank|fine|ok|out|off|no|not|an?|too|already|full)\b)/g, ' is'],
  [/\br\b/g, 'are'],
  [/(?<=[a-z] )'?em\b/g, 'them'],
  [/\bgimme\b/g, 'give me'],
  [/'s\b|(?<=s)'/g, ''],
  [/(?<![a-z])([ap])\.m\.?/g, '$1m'],
  [/\s*\n\s*/g, ';'],
  [/\s+/g, ' '],
  // People put spaces around digits in Chinese text, or do not.
  [/(?<=[第周月点]) (?=\d)|(?<=\d) (?=\p{Script=Han})/gu, ''],
];

/** One spelling for each word, without contractions. Positions are not kept. */
export function normalise(text: string): string {
  const plain = text.normalize('NFKC').trim().split('\n').map(folded).join('\n');
  return SPELLINGS.reduce((result, [from, to]) => result.replace(from, to), plain).trim();
}
