import type { Doubt } from '../intent';
import { cue } from '../patterns';
import type { Clause } from './clause';

// A sentence may hold a time and a title, and still ask for nothing.

const POLITE = cue(
  '^(?:你)?(?:能不能|可不可以|可以|能|麻烦|请)(?!告诉|问)(?=.*(?:帮我|提醒|把|给我|加|记))',
  '^(?:\\w+,? )?(?:please )?(?:can|could|would|will) (?:you|u)(?! (?:please )?(?:tell(?! me (?:T+ )?to)|show|list|check|see)), ^(?:can|could|may) i (?:get|have|set|add) an? (?:reminder|alarm|event|meeting), ^can we (?:make|change|move|cut), ^please (?:set|add|schedule)',
);
const ASKING = cue(
  '\\? 吗 [^哈]呢$ 不会.*吧$ 对吧$ (?<!应该)是T+吧$ (?:什么|啥|哪[儿里]?|谁)(?![也都]) 几[个门节点天周号]?(?<![好十这那]几.)(?![乎]) 多少 多久 多长 有没有 是不是 要不要 [忙满]不[忙满] 怎么 咋 如何 干嘛 了没$ 有(?:空|课|事|时间)[不没么]$',
  `^(?:(?:so|hey|ok|and|wait|um|olly|btw),? )?(?:wh?at|whats|what'?(?:s|ve)|when|when'?s|where|where'?s|which|who|who's|why|how|how's|is|are|am|was|were|do(?= (?:i|we|you))|does|did(?= (?:i|we|you|the))|can|could|should|shall|will|would|have(?= (?:i|we|you))|has|any|anything), (?<=T,? )right$`,
);
export const SUPPOSING = cue(
  '如果 假如 要是 假设 万一 的话 会怎(?:么?样)?',
  'if, suppose, supposing, imagine, unless, hypothetically, i wish',
);
const COURTEOUS_IF =
  /remind me .*|(?:如果?|若)有?(?:问题|疑问).*|if (?:you (?:can|could)|possible)/;
export const RETRACTING = cue(
  '开玩笑 说着玩 [乱瞎]说 随[便口][说问] 逗你 算了 当我没说 骗你 才怪 再想想 再说',
  'jk, kidding, jok(?:e|ing)(?=\\W*$), just saying, second thoughts, never ?mind, nvm, forget (?:it|that), actually no, scratch that, not yet',
);
export const UNCERTAIN = cue(
  '可能 也许 或许 好像 听说 据说 不确定 不一定 没定 要不 考虑 纠结 犹豫 在想 说不定 或者? 希望(?!大家|同学) 但愿 以为 梦[见到] 就好了',
  'maybe, might, perhaps, possibly, not sure, idk, thinking, think(?= about| it over), considering, wonder\\w*, hope, hopefully, apparently, rumou?r, (?:they|s?he|prof) should, (?<!\\bno .*T )or, [cw]ould be',
);
export const DENYING = cue(
  '(?<!差|要)不(?!要忘|多|变|见不散) 没 别(?!忘|走错|迟到) 差点',
  "not, no, never, nothing, (?:do|does|did|is|are|was|ca|wo|have|has|could|should)n'?t(?! (?:let me |want to )?forget| let me miss), cannot, almost, nearly",
);
export const PAST = cue(
  '已经 过(?=$|[了,]) (?<![约报定排接加多置留])了$ 了(?=[^,]{0,2}L|一T) 上学期 以前 去年 本来',
  'was, were, had, went, did, woke, slept, ate, came, saw, ran, took, spent, used to, ^(?:worked|studied|\\w+ed(?= (?:the|my|on|for)))(?<!scheduled|added|assigned|booked|need), got (?:an? [a-f][+-]?|\\d+%?)(?= on), (?<=\\bi (?:just )?)(?!picked|signed|booked|scheduled|added|need)\\w+ed',
);
export const OF_OTHERS = cue(
  '(?<![和跟陪给找约帮与同请接送见问][我的们]{0,2})(?:隔壁|室友|舍友|同桌|闺蜜|朋友|别人|人家|[小老][王李张刘陈杨赵黄吴]|学[长姐弟妹]|我[爸妈哥姐弟妹]|[他她]们?(?<!吉他|其他))(?![的聚生婚来])(?:(?=.*T)|(?<=T..)(?=.))',
  `(?<!(?:with|for|to|and|meet|see|call|text|visit|up) (?:my |our )?)(?:roommates?|roomie|flatmates?|friends?|buddy|partner|coach|boss|m[ou]m|dad|parents|sister|brother|gf|bf|(?:girl|boy)friend|he|she|they|he's|she's|they're|everyone|people) (?:has|have|had|is(?! visiting)|are(?! visiting)|got|gets|just|already|finished|did|does|\\w+s)`,
);

/** After a statement these ask for no answer. */
const TAG =
  /[,.] ?(?:(?:can|could|would|will) (?:you|u) (?:please )?remind me[a-z ]{0,15}|ok(?:ay)?)\?$/;

export function isAsking(clause: Pick<Clause, 'shape'>): boolean {
  const shape = clause.shape.trim().replace(TAG, '');
  const order = shape.replace(/^(?:did|will|do|have) .*/, '');
  const isReminder = /remind me (?:to|about|that)|提醒我(?!.*(?:吗|了没|\?)$)/.test(order);
  return ASKING.test(shape) && !POLITE.test(shape) && !isReminder;
}

/** The sentences that hold a time, a length or a room. The others of a pasted notice are greetings. */
export function factsOf({ shape }: Pick<Clause, 'shape'>): string {
  const facts = shape.split(/[。!\n]|\.(?= )|(?<=\?)/).filter((sentence) => /[TLR]/.test(sentence));
  return facts.join('. ') || shape;
}

export function whyIdle(clause: Clause): Doubt | undefined {
  const facts = factsOf(clause);
  if (RETRACTING.test(clause.shape) || /先[别不]/.test(clause.shape)) return 'unclear';
  if (SUPPOSING.test(facts.replace(COURTEOUS_IF, ''))) return 'supposition';
  return isAsking({ shape: facts }) ? 'question' : undefined;
}
