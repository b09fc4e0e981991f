import { distance } from 'fastest-levenshtein';
import type { Language } from '#contracts/language';

const VARIANTS =
  '週禮個務習學復複點節時間後這裡過動離數電論內開結別請幫為麼嗎兩號沒給來從對會還盡儘調劃計儲銷樣單雙門課滿邊隻當讀書陣鐘頭讓將與歡寫題補辦議約級項態體實驗聖誕國慶勞師親婦兒萬現業試報記刪換遲〇’‘';
const STANDARD =
  "周礼个务习学复复点节时间后这里过动离数电论内开结别请帮为么吗两号没给来从对会还尽尽调划计储销样单双门课满边只当读书阵钟头让将与欢写题补办议约级项态体实验圣诞国庆劳师亲妇儿万现业试报记删换迟零''";

const MAY_VARY = new RegExp(`[^a-z\\d \\u4e00-\\u9fff]|[${VARIANTS}]`, 'g');

/** Each character in one spelling, at the same position: half-width, lower case and simplified. */
export function folded(text: string): string {
  return text.replace(MAY_VARY, (character) => {
    const standard =
      STANDARD[VARIANTS.indexOf(character)] ?? character.normalize('NFKC').toLowerCase();
    return standard.length === 1 ? standard.replace(/\s/, ' ') : character;
  });
}

/** Either language borrows names from the other, so the small words decide. */
export function languageOf(text: string): Language {
  if (!/\p{Script=Han}/u.test(text)) return 'en';
  const hasChineseGrammar = /[我的不别把吗了在到只周点排]|提醒|保存/.test(text);
  const hasEnglishGrammar =
    /\b(the|i|me|my|in|on|to|is|no|not|only|for|by|at|and|why|where|done|due|mark|move|keep|leave)\b/i;
  return !hasChineseGrammar && hasEnglishGrammar.test(text) ? 'en' : 'zh';
}

/** Only long words that carry a wish: a short one is one slip away from too many others. */
const KEY_WORDS = `monday tuesday wednesday thursday friday saturday sunday weekend weekday morning
  afternoon evening tomorrow tonight schedule please nothing anything everything studying revision
  session finish before between except possible maximum probability discrete circuit
  finished submitted completed something everyday january february september october november december`
  .split(/\s+/)
  .flatMap((word) => [word, `${word}s`]);
const SHORTEST_MENDED = 5;
/** Real words that look like slips. */
const NEAR_MISSES = 'mourning sundae sundry frida fridge pleased finnish revisit expect'.split(' ');

export function swapsIn(word: string): string[] {
  return Array.from(
    word.slice(1),
    (letter, at) => word.slice(0, at) + letter + word.charAt(at) + word.slice(at + 2),
  );
}

/** The key word that an unknown word misses by one letter, or by one swap of neighbours. */
export function mended(word: string): string {
  if (word.length < SHORTEST_MENDED || NEAR_MISSES.includes(word)) return word;
  const isMeant = (key: string): boolean =>
    key[0] === word[0] && (distance(key, word) === 1 || swapsIn(word).includes(key));
  return KEY_WORDS.find(isMeant) ?? word;
}

const SHORT_FORMS: [RegExp, string][] = [
  [/\bev(?:ry|ey|eyr)\b/gi, 'every'],
  [/\bteh\b/g, 'the'],
  [/^were(?= \w+ing)/i, "we're"],
  [
    /(?<=^|[,.] |\b(?:so|and|but|think|then) )ill(?= (?!\w*day|to[mn]|all|this|and|so|with|until|till?|since)[a-z])/gi,
    "i'll",
  ],
  [/(?<=[a-z] )n(?= [a-z])/g, 'and'],
  [/(?<=, )hour\b/g, 'an hour'],
  [/(?<=hours? and )a quarter/gi, '15'],
  [/(?<=h(?:ou)?rs? (?:and )?[1-5][05])(?=$|[,.](?!\d)| (?:left|on|of|for)\b)/gi, ' min'],
];

/** "Wensday" and "finsihed" are mended; other words stay, since they may be a title. */
export function withSlipsMended(message: string): string {
  const spelt = SHORT_FORMS.reduce((text, form) => text.replace(...form), message);
  return spelt.replace(/[a-z]{5,}/gi, (word) => {
    const meant = mended(word.toLowerCase());
    const isTelling =
      /(?:day|uary|ber|^tomorrow)$/.test(meant) || /ed .*ed$/i.test(`${word} ${meant}`);
    return isTelling && !word.toLowerCase().startsWith(meant) ? meant : word;
  });
}
