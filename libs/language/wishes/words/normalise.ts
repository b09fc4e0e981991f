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

/** Turns of phrase that span several categories, each with plainer words for the same. */
const PARAPHRASES: [RegExp, string][] = [
  [/(?<=^|[:;] ?)1[.、)](?!\d)|(?<=\b1[.、)]\D.*[\s;,])[2-9][.、)](?!\d)/g, ';'],
  [/\?+(?=\s*[^\s?])/g, '?;'],

  [/(?<=(?<![下本这]个?)周末[^,]*[到进在])本周/g, '同一周'],
  [/(?:别|不要|不能|不想)拖[到进]([^,;。]+?)(?<![之以]后)了?(?=$|[,;。])/g, '$1之前完成'],
  [/(?:别|不要|不能|不想)(?:拖过|超[过出]|晚于)(第?[\d十]+.?周|\d+月\d+[日号])/g, '最晚$1完成'],
  [/[往朝](别处|工作日|平时|周中|[上下]午|晚上|白天|周.)([挪移调放排])/g, '$2到$1'],
  [/(?<=^|[,排在放每])([一二三四五六]{2,})(?=$|[,晚上下早不别都])/g, '周$1'],
  [/能不[排放学]就?(?:尽量)?就?[不别][排放学]/g, '尽量别排'],
  [/(?<=,|所以)在?(?=之前)/g, '那'],
  [/(?<=空出来|留出来|空着|留着)给我(?=[^,])/g, '用来'],
  [/一[点个项](?:任务|东西|复习)[都也](?=[不别])/g, '任务'],
  [/能(?![不否])([^,]+)不(?=$|[?,。])/g, '能不能$1'],
  [/(\d+[号日周]|周.)[之以]?前([^,(]*?)[,(]?(?:包?含|包括)第?(?:\1|当天|那天)\)?/g, '$1及之前$2'],

  [/\b(?<!every )(\w+ days) (?:in )?between\b(?<!(?:free|rest|clear|full) days.*)/g, '$1 apart'],
  [/\bdaily (limit|cap|maximum) of (\w+)/g, '$1 of $2 a day'],
  [/\bno (?:single )?day (?:should have|has|with|gets)\b/g, 'each day not'],
  [/\b(on (?:\w+days?|weekends)),? (\w+) only\b/g, '$1 only $2'],
  [/\btonight\b/g, 'today evening'],
  [/\bweeknight/g, 'weekday night'],
  [/\bbetween ((?:\w+day|\w+ \d+|\d+ \w+)(?<![ap]m|weeks? \d+)) and\b/g, 'from $1 to'],
  [/\b(first|last) (\w+) (and|or) (?:the )?((?:first|last) \w+) (\w+s)\b/g, '$1 $2 $5 $3 $4 $5'],
  [/\bneither (.+?) (?:works?|suits? me|is (?:good|ok|possible))(?: for me)?/g, 'no $1'],
  [/\b(?:by|with) (at least )?(\w+ days?)(?=$|[,.])/g, '$1$2 apart'],
];

/** One spelling for each word, without contractions. Positions are not kept. */
export function normalise(text: string): string {
  const plain = text.normalize('NFKC').trim().split('\n').map(folded).join('\n');
  return [...SPELLINGS, ...PARAPHRASES]
    .reduce((result, [from, to]) => result.replace(from, to), plain)
    .trim();
}
