// The Chinese and English wordings by which statements are told from other sentences.
import type { MemoryKind } from '#contracts/conversation/memory';

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** Code, quotations and links are someone else's words. */
export const QUOTED =
  /```[\s\S]*?(?:```|(?![\s\S]))|^[ \t]*>.*$|“[^”]{20,2000}”|"[^"\n]{20,2000}"|「[^」]{10,2000}」|https?:\/\/\S+/gm;
export const SECRET = anyOf(
  /密码|口令|身份证|银行卡|验证码/,
  /\b(?:password|passcode|api key|card number)\b|\bsk-\w{8}/,
  /\d(?:[ -]?\d){14}/,
);
export const FORGET_THAT = anyOf(
  /^(?:请|你)?(?:把)?(?:这个|那个|刚才的?|这条|它)?(?:忘掉|忘了|忘记|别记住?|不要记住?|不用记住?)(?:这个|那个|刚才的?|这条|它)?[吧了]?$/,
  /^(?:no,? |actually,? |oh,? )?(?:please )?(?:forget|(?:don't|do not) (?:remember|keep|store)) (?:about )?(?:that|this|it|what i (?:just )?said)(?:,? please)?$/,
);
export const FORGET_ALL = anyOf(
  /^请?(?:忘掉|忘记|清空)(?:关于我的)?(?:一切|所有记忆|全部记忆|记忆)吧?$/,
  /^(?:please )?(?:forget (?:everything|all)(?: you (?:know|remember))? about me|clear your memory)$/,
);
/** Rules, plans and things in the calendar are "forgotten" by the tools. */
export const FORGET_ABOUT = anyOf(
  /^请?(?:忘掉|忘记|别记|不要记)(?!.*(?:规则|计划|草稿))(我.{2,200})$/,
  /^(?:please )?forget (?!.*\b(?:rule|plan|draft)\b)(?:that |what i (?:said|told you) about |(?=i\b|where i\b))(.{2,200})$/,
);

/** Health, home and the like are kept only when the student asks. */
export const PERSONAL = anyOf(
  /过敏|病|症|药|抑郁|焦虑|怀孕|宿舍|寝室|住在|地址|电话|手机号|学号|生日|礼拜堂|教会|祷告|[男女]朋友|对象/,
  /allerg|\b(?:adhd|dyslexi\w+|depress\w+|anxi\w+|therap\w+|medic(?:ation|ine)s?|diagnos\w+|disorder|pregnant|dorm|address|phone|live (?:in|at|on)|birthday|church|mosque|synagogue|pray\w*|(?:boy|girl)friend)\b/,
);
export const BEARS_ON_PLANNING = anyOf(
  /学习|复习|自习|背|课|考|作业|论文|专业|导师|实验|效率|排|早[八上起]|[上中下]午|晚上|熬夜|夜猫子|起不来|周[一二三四五六日末]|星期|每[天周晚]|小时|分钟|打工|兼职|实习|上班|通勤|休息|擅长|薄弱|[很较最][差弱]/,
  /\b(?:stud(?:y|ying|ies)|revis|learn|class|course|lecture|lab\b|exam|homework|essay|thesis|major|advis[eo]r|supervisor|productive|focus|concentrat|session|schedul|morning|afternoon|evening|night|week|(?:mon|tues|wednes|thurs|fri|satur|sun)day|hour|minute|break|work|job|shift|commute|struggle|(?:good|bad|weak) at)|\d ?[ap]\.?m/,
);

export const QUESTION = anyOf(
  /[?？]$|[吗呢么][。!！]?$|什么|怎么|能不能|可不可以|哪[个里天些]|多少/,
  /^(?:what|why|how|where|who|which|(?:when |)(?:can|could|would|will|do|does|did|is|are|should|am) (?:i|you|we|it|my|there))\b/,
);
export const COMMAND = anyOf(
  /^(?:所以|那就?|然后|你)?(?:请|帮|把|忘掉|忘记|别记|给我|麻烦|提醒|保存|重新|直接|排一下|安排|看看|谢谢|好的|嗯)/,
  /^(?:so |and |then |now )?(?:please|forget|plan|schedule|move|add|show|save|remind|arrange|put|make|create|delete|undo|list|help|thanks?|ok(?:ay)?|hi|hello|i (?:want|need|would like|'d like) you)\b/,
);
export const SOMEONE_ELSE = anyOf(
  /^(?:他|她|我的?(?:室友|同学|朋友)|如果|假如|要是)/,
  /^(?:he|she|they|my (?:friend|roommate|classmate)|if|suppose)\b/,
);
export const PASSING = anyOf(
  /今天|今晚|明天|明晚|后天|昨天|刚才|刚刚|这次|[这本下上]个?(?:周|星期)|第\d+[周天]/,
  /\b(?:today|tonight|tomorrow|yesterday|just now|this time|(?:this|next|last) (?:week|weekend|morning|evening|\w+day))\b|\b(?:like|love|hate|prefer) (?:it|this|that)\b|(?:这个|这样|这版)/,
);
export const LASTING = anyOf(
  /以后|今后|每[天周个晚]|从不|一直|总是|开始/,
  /\b(?:from now on|every|always|never|usually|starting)\b/,
);

export const KINDS: [MemoryKind, RegExp][] = [
  [
    'preference',
    anyOf(
      /喜欢|讨厌|偏好|习惯|不爱|不想|宁愿|更愿意|倾向|效率.{0,3}[高低好差]|状态.{0,2}[好差]|夜猫子|起不来/,
      /\bi(?: \w+| don't| do not| no longer)?(?: really)? (?:like|love|prefer|hate|dislike|enjoy)\b|\bi(?:'d| would) rather\b|\bi don't want to\b|\bcan't stand\b/,
      /\bi \w+ (?:best|better)\b|\bmy favou?rite\b|\b(?:morning person|night owl|most productive)\b/,
    ),
  ],
  [
    'constraint',
    anyOf(
      /以后|今后|每[天周晚]|每个?(?:星期|礼拜|周)|从不|没空|没时间|只能|^我.*(?:不能|必须|不再|不用)|(?:周|星期)[一二三四五六日天末].*(?:打工|兼职|实习|上班|值班|训练|社团|家教|组会|回家)/,
      /\bfrom now on\b|\bi(?: \w+)? (?:can't|cannot|can only|never|always|usually|have to|must|no longer|don't (?:study|work))\b|^never\b/,
      /\b(?:i|my)\b.*\b(?:every \w+|(?:mon|tues|wednes|thurs|fri|satur|sun|week)days|weekends|mornings|afternoons|evenings|nights)\b/,
    ),
  ],
  [
    'fact',
    anyOf(
      /^我(?:现在|目前|其实|已经)?(?:是(?!说|想|要)|叫|住|搬|来自|养|学的是|主修|转到|在.{1,12}(?:读|上学|实习|工作)|正?在?准备|打算考|对.{1,8}过敏)|^叫我|^我的?.{1,10}(?:是|改成|改到|换成)(?!说)|^我.{0,10}(?:擅长|薄弱|[很较最][差弱])/,
      /\bi(?:'m| am)(?: now| not| no longer)? (?:an? (?!bit|little)|allergic|from|majoring|studying|preparing|taking|vegetarian|dyslexic|(?:\w+ )?(?:good|bad|weak) at|in my \w+ year)/,
      /\bi(?: now|'ve| have)? (?:live|major|moved to|switched to|commute|struggle with|work (?:at|as|in)|study at)\b|^my [\w' -]{2,30} (?:is|are|has moved|moved|changed)\b|^call me\b|\bi have (?:adhd|dyslexia|a (?:job|part-time|cat|dog|child))/,
    ),
  ],
];
