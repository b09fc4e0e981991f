import { shiftBy } from './meanings';
import type { Phrase } from './phrase';

const on = (month: number, monthDay: number): Phrase => ({ month, monthDay, isFestival: true });

function onNth(month: number, nth: number, weekday: number): Phrase {
  return { month, nth, weekdays: [weekday], isFestival: true };
}

/** Those of the Gregorian calendar: the Chinese pattern, the English pattern and the day. */
export const FESTIVALS: [string, string, Phrase][] = [
  ['元旦节?', "new year'?s?(?: day)?", on(1, 1)],
  ['马丁路德金日', '(?:mlk|martin luther king(?: jr\\.?)?) day', onNth(1, 3, 1)],
  ['土拨鼠日', 'groundhog day', on(2, 2)],
  ['情人节', "(?:st\\.? )?valentine'?s(?: day)?", on(2, 14)],
  ['女生节', "girls'? day", on(3, 7)],
  ['(?:三八)?妇女节|三八节', "(?:international )?women'?s day", on(3, 8)],
  ['植树节', 'tree planting day', on(3, 12)],
  ['白色情人节', 'white day', on(3, 14)],
  ['(?:国际)?消费者权益日', 'consumer rights day', on(3, 15)],
  ['圣帕特里克节', "(?:st\\.?|saint) patrick'?s day", on(3, 17)],
  ['愚人节', "april fool'?s'?(?: day)?", on(4, 1)],
  ['(?:世界)?地球日', 'earth day', on(4, 22)],
  ['(?:世界)?读书日', 'world book day', on(4, 23)],
  [
    '(?:五一)?(?:国际)?劳动节|五一节?',
    "may day|labour day|(?:international )?workers'? day",
    on(5, 1),
  ],
  ['(?:五四)?青年节', 'youth day', on(5, 4)],
  ['母亲节', "mother'?s'? day", onNth(5, 2, 7)],
  ['(?:国际)?护士节', "nurses'? day", on(5, 12)],
  ['阵亡将士纪念日', 'memorial day', onNth(5, -1, 1)],
  ['(?:六一)?儿童节|六一', "children'?s day", on(6, 1)],
  ['(?:世界)?环境日', '(?:world )?environment day', on(6, 5)],
  ['父亲节', "father'?s'? day", onNth(6, 3, 7)],
  ['建党节', 'party founding day', on(7, 1)],
  ['美国独立日', 'independence day', on(7, 4)],
  ['(?:八一)?建军节', 'army day', on(8, 1)],
  ['美国劳动节', 'labor day', onNth(9, 1, 1)],
  ['教师节', "teacher'?s'? day", on(9, 10)],
  ['(?:十一)?国庆节?|十一(?=假期|长假|期间|放假|那天|当天)', 'national day', on(10, 1)],
  ['万圣节(?:前夜)?|万圣夜', 'halloween', on(10, 31)],
  ['光棍节|双十一|双11', "singles'? day", on(11, 11)],
  ['感恩节', 'thanksgiving(?: day)?', onNth(11, 4, 4)],
  ['黑色星期五|黑五', 'black friday', { ...onNth(11, 4, 4), ...shiftBy([[1, 'day']]) }],
  ['双十二|双12', 'double twelve', on(12, 12)],
  ['平安夜|圣诞前?夜', '(?:christmas|xmas) eve', on(12, 24)],
  ['圣诞节?', '(?:christmas|xmas)(?: day)?', on(12, 25)],
  ['节礼日', 'boxing day', on(12, 26)],
  ['跨年夜', "new year'?s eve", on(12, 31)],
];
