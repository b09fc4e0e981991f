import type { Language, Wording } from '../language';
import type { RefusalCode, RefusalData } from '../refusal';
import { type Cause, CAUSE_WORDS } from './causes';
import { fill, type Values } from './templates';

const SIGNED_OUT = { en: 'Your session has ended. Sign in again.', zh: '登录已失效，请重新登录。' };
const TAKEN = { en: 'That time is taken. Choose another.', zh: '这个时间已被占用，请换一个。' };
const GOAL_GONE = { en: 'This goal no longer exists.', zh: '这个目标已不存在。' };
const ITEM_GONE = { en: 'This item no longer exists.', zh: '这一项已不存在。' };
const CONVERSATION_GONE = { en: 'That conversation no longer exists.', zh: '这个对话已不存在。' };

/** What the student reads of a refusal that names no cause. */
export const REFUSAL_WORDS: Record<RefusalCode, Wording> = {
  'unknown-user': { en: 'There is no account with this name.', zh: '没有这个用户名的账号。' },
  'wrong-password': { en: 'The password is not right.', zh: '密码不正确。' },
  'username-taken': { en: 'This name is taken.', zh: '这个用户名已被使用。' },
  'missing-value': {
    en: 'Something is missing. Check what you entered.',
    zh: '有内容未填写，请检查。',
  },
  'invalid-input': { en: 'Check what you entered.', zh: '请检查填写的内容。' },
  'too-long': { en: 'This is too long. Shorten it.', zh: '内容太长，请缩短。' },
  'missing-token': SIGNED_OUT,
  'invalid-access-token': SIGNED_OUT,
  'invalid-refresh-token': SIGNED_OUT,
  'wrong-token-type': SIGNED_OUT,
  'token-revoked': SIGNED_OUT,
  'invalid-quadrant': { en: 'Choose one of the four quadrants.', zh: '请选择四个象限之一。' },
  'invalid-arrangement': {
    en: 'Check when this course meets: its times and weeks must be in order, and within the term.',
    zh: '请检查上课时间：起止时间和周次要按先后顺序，并在学期之内。',
  },
  'class-not-updated': GOAL_GONE,
  'outside-term': {
    en: 'That day is outside the term. Choose another, or change the term in Settings.',
    zh: '这一天不在学期内。请换一天，或在设置中修改学期。',
  },
  'host-occupied': TAKEN,
  'slot-taken': TAKEN,
  'lesson-not-found': { en: 'This lesson no longer exists.', zh: '这节课已不存在。' },
  'outside-host': { en: 'Choose a time within the lesson.', zh: '请选择这节课之内的时间。' },
  'course-clash': {
    en: 'This overlaps another course. Change its time or its weeks.',
    zh: '与另一门课时间重叠，请修改时间或周次。',
  },
  'invalid-week': { en: 'The term has no such week.', zh: '学期里没有这一周。' },
  'event-not-found': { en: 'This event no longer exists.', zh: '这个日程已不存在。' },
  'nothing-embedded': {
    en: 'No study is planned during this lesson.',
    zh: '这节课上没有安排学习。',
  },
  'rate-limited': {
    en: 'That was too many requests. Wait a minute and try again.',
    zh: '请求太频繁，请稍等一分钟再试。',
  },
  'already-placed': {
    en: 'This item is on the plan already. Move it instead.',
    zh: '这一项已在计划中，可以直接移动它。',
  },
  'not-placed': { en: 'This item is not on the plan.', zh: '这一项不在计划中。' },
  'item-not-found': ITEM_GONE,
  'request-in-progress': {
    en: 'This is still being saved. Try again in a moment.',
    zh: '正在保存，请稍后再试。',
  },
  'class-not-found': GOAL_GONE,
  'invalid-section': { en: 'The day has no such section.', zh: '一天里没有这一节。' },
  'invalid-day': { en: 'The term has no such day.', zh: '学期里没有这一天。' },
  'invalid-section-range': CAUSE_WORDS['ends-before-start'],
  'reversed-dates': CAUSE_WORDS['ends-before-start'],
  'class-not-auto': {
    en: 'This goal is placed by hand, item by item.',
    zh: '这个目标需要逐项手动安排。',
  },
  'not-enough-time': {
    en: 'There is not enough free time. Allow more days, or plan less.',
    zh: '空闲时间不够。请放宽日期，或减少内容。',
  },
  'item-not-in-class': ITEM_GONE,
  'outside-class-dates': {
    en: 'That is outside the dates of this goal. Choose another day, or change the goal.',
    zh: '超出了这个目标的起止日期。请换一天，或修改目标。',
  },
  'todo-not-found': { en: 'This to-do no longer exists.', zh: '这条待办已不存在。' },
  'quota-exhausted': {
    en: 'This week’s allowance for the model is used up. Planning by hand still works.',
    zh: '本周的模型额度已用完，手动安排不受影响。',
  },
  'todo-not-completed': { en: 'This to-do is still open.', zh: '这条待办还未完成。' },
  'no-draft': {
    en: 'There is no draft. It may have been saved or discarded elsewhere.',
    zh: '没有草稿，可能已在别处保存或放弃。',
  },
  'confirmation-without-conversation': CONVERSATION_GONE,
  'limit-exceeded': {
    en: 'This is more than Termwise takes. Remove something, or ask for less.',
    zh: '超出了 Termwise 的上限。请删除一些内容，或缩小范围。',
  },
  'unreadable-file': {
    en: 'This file cannot be read. Try another format, or paste its text.',
    zh: '无法读取这个文件。请换一种格式，或粘贴其中的文字。',
  },
  'rule-broken': {
    en: 'A rule forbids that. Choose another time, or drop the rule.',
    zh: '有规则不允许这样安排。请换个时间，或删除该规则。',
  },
  'rules-contradict': {
    en: 'These rules contradict each other. Drop one, or make it a preference.',
    zh: '这些规则互相矛盾。请删除一条，或改为偏好。',
  },
  'address-refused': {
    en: 'Termwise may not reach this address. Use a public http or https link.',
    zh: 'Termwise 不能访问这个地址，请使用公网的 http 或 https 链接。',
  },
  'nothing-to-undo': { en: 'There is nothing to undo or redo.', zh: '没有可以撤销或重做的操作。' },
  'no-model': {
    en: 'No model is connected. Connect one in Settings.',
    zh: '还没有连接模型，请在设置中连接。',
  },
  forbidden: {
    en: 'This account may not do that. Ask whoever runs this server.',
    zh: '这个账号没有权限，请联系服务器管理员。',
  },
  'conversation-not-found': CONVERSATION_GONE,
  'not-found': { en: 'This no longer exists.', zh: '这项内容已不存在。' },
  'key-reused': {
    en: 'Your first try was saved after all, without the changes that you made since. Saving again adds a second one.',
    zh: '第一次提交其实已经保存，但不含之后的修改。再次保存会另外新增一份。',
  },
  'run-active': {
    en: 'The assistant is still working. Wait for it, or stop it.',
    zh: '助手还在处理，请稍候或先停止。',
  },
  'draft-outdated': {
    en: 'The calendar has changed. Check the draft again.',
    zh: '日程已有变化，请重新检查草稿。',
  },
  conflict: {
    en: 'Another change is in the way. Look at it as it is now, and try again.',
    zh: '与另一项修改冲突。请查看最新内容后重试。',
  },
  'too-large': {
    en: 'This is too large. Use a smaller file.',
    zh: '内容太大，请换一个小一些的文件。',
  },
  'upstream-failed': {
    en: 'The other server did not answer as it should. Check the address, or try later.',
    zh: '对方服务器没有正常响应。请检查地址，或稍后再试。',
  },
  unavailable: {
    en: 'Termwise is busy. Try again in a moment.',
    zh: 'Termwise 正忙，请稍后再试。',
  },
};

export function wordCause(
  { code, values = {} }: Cause,
  language: Language,
  nameDate: (date: string) => string = String,
): string {
  const template = CAUSE_WORDS[code][language];
  const shown: Values = {};
  for (const [name, value] of Object.entries(values)) {
    shown[name] = Array.isArray(value)
      ? value.map((one) => `“${one}”`).join(language === 'zh' ? '、' : ', ')
      : value;
    if (template.includes(`{${name}:date}`)) shown[`${name}:date`] = nameDate(String(value));
  }
  return fill(template, shown);
}

export function wordRefusal({ code, causes = [] }: RefusalData, language: Language): string {
  if (causes.length === 0) return REFUSAL_WORDS[code][language];
  return [...new Set(causes.map((cause) => wordCause(cause, language)))].join(' ');
}
