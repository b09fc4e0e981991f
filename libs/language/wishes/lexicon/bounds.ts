import { bound, type Entry } from './token';

/** In 第15周开始周末不排, 开始 is "from"; in 第15周开始复习 it is the verb. */
export const OPENS_A_WISH = '(?=[,\\s]?(?:周|星期|礼拜|每|不|别|只|就|都|晚上|早|上午|下午))';

/** Words that turn a time into all that lies on one side of it. */
export const BOUNDS: Entry[] = [
  bound('(?:结束|过完|末|底)[之以]?前|结束时|为止|截止|及[之以]前', 'by', 'postfix'),
  bound('(?:开始)?[之以]?前', 'before', 'postfix'),
  bound('(?<=[^,.。;!\\s我住])(?:结束)?[之以]?后', 'after', 'postfix'),
  bound(`起|往后(?![挪移调放排推延])|及[之以]后|开始${OPENS_A_WISH}`, 'from', 'postfix'),
  bound('从|最早', 'from', 'prefix'),
  bound('截[止至]到?|最[晚迟]|不晚于', 'by', 'prefix'),
  bound('早于', 'before', 'prefix'),
  bound('晚于|过了', 'after', 'prefix'),
  bound(
    '(?:by|before|until|till) (?:the )?end of|by|no later than|up to and including|on or before',
    'by',
    'prefix',
  ),
  bound(
    '(?:by|before|until) (?:the )?(?:start|beginning) of|before|prior to|earlier than|ahead of',
    'before',
    'prefix',
  ),
  bound('until|till|til', 'until', 'prefix'),
  bound('after (?:the )?end of|(?:until )?after|past|later than|beyond', 'after', 'prefix'),
  bound('no earlier than|starting(?: from)?|as of|on or after|from', 'from', 'prefix'),
  bound('onwards?|(?:and|or) (?:later|after|beyond)|(?<=\\d )on(?=$|[,.])', 'from', 'postfix'),
  bound('at the latest|or earlier', 'by', 'postfix'),
];
