import type { Language } from '#contracts/language';

const TRADITIONAL =
  '週禮個務習學復複點節時間後這裡過動離數電論內開結別請幫為麼嗎兩號沒給來從對會還盡儘調劃計儲銷樣單雙門課滿邊隻會當讀書陣點鐘頭讓將與歡習寫題補辦議約級項態體實驗';
const SIMPLIFIED =
  '周礼个务习学复复点节时间后这里过动离数电论内开结别请帮为么吗两号没给来从对会还尽尽调划计储销样单双门课满边只会当读书阵点钟头让将与欢习写题补办议约级项态体实验';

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

function simplified(character: string): string {
  return SIMPLIFIED[TRADITIONAL.indexOf(character)] ?? character;
}

/** One spelling for each word: half-width, lower case, simplified, without contractions. */
export function normalise(text: string): string {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .replace(/\p{Script=Han}/gu, simplified);
  return SPELLINGS.reduce((result, [from, to]) => result.replace(from, to), plain).trim();
}

/** Either language borrows names from the other, so the small words decide. */
export function languageOf(text: string): Language {
  if (!/\p{Script=Han}/u.test(text)) return 'en';
  const hasChineseGrammar = /[我的不别把吗了在到只周点排]|提醒|保存/.test(text);
  const hasEnglishGrammar =
    /\b(the|i|me|my|in|on|to|is|no|not|only|for|by|at|and|why|where|done|mark|move|keep|leave)\b/i;
  return !hasChineseGrammar && hasEnglishGrammar.test(text) ? 'en' : 'zh';
}
