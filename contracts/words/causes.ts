import type { z } from 'zod';
import type { Language } from '../language';

/**
 * What a student reads about a refusal. `{name}` gives a value, `{name:date}` a local date, and
 * `{count|week|weeks}` a number with its noun.
 */
export const CAUSE_WORDS = {
  required: { en: 'Fill this in.', zh: '请填写此项。' },
  malformed: { en: 'This is not valid. Check it.', zh: '内容无效，请检查。' },
  'text-too-short': {
    en: 'Use at least {min|character|characters}.',
    zh: '至少需要 {min} 个字符。',
  },
  'text-too-long': { en: 'Use at most {max} characters.', zh: '最多 {max} 个字符。' },
  'too-small': { en: 'Use {min} or more.', zh: '不能小于 {min}。' },
  'too-big': { en: 'Use {max} or less.', zh: '不能大于 {max}。' },
  'too-early': { en: 'Choose {min} or later.', zh: '不能早于 {min}。' },
  'too-late': { en: 'Choose {max} or earlier.', zh: '不能晚于 {max}。' },
  'off-step': { en: 'Use steps of {step}.', zh: '请以 {step} 为单位填写。' },
  'too-few': { en: 'Give at least {min}.', zh: '至少需要 {min} 项。' },
  'too-many': {
    en: 'There can be at most {max}. Remove some first.',
    zh: '最多 {max} 项，请先删掉一些。',
  },

  // Accounts, reminders and exports
  'wrong-admin-code': {
    en: 'This is not the code that the server printed when it started.',
    zh: '这不是服务器启动时打印的代码。',
  },
  'snooze-out-of-range': {
    en: 'Choose a time within the next 30 days.',
    zh: '请选择未来 30 天内的时间。',
  },
  'no-ntfy-topic': {
    en: 'End the address with your topic, as in https://ntfy.sh/my-topic.',
    zh: '地址要以主题结尾，例如 https://ntfy.sh/my-topic。',
  },
  'not-an-export': {
    en: 'This is not a whole Termwise export. Choose the file that “Export” saved.',
    zh: '这不是完整的 Termwise 备份，请选择“导出”保存的文件。',
  },
  'account-not-empty': {
    en: 'This account has data already. Import into a new account.',
    zh: '这个账号已有数据，请导入到新账号。',
  },
  'undo-blocked': {
    en: 'A later change is in the way. Undo that first, in the history.',
    zh: '之后的修改挡住了这一步，请先在历史中撤销它。',
  },

  // The model
  'model-misconfigured': {
    en: 'The model is not set up rightly. An administrator can test it under Settings, Model.',
    zh: '模型设置有误。管理员可以在“设置 → 模型”里测试。',
  },
  'model-key': {
    en: 'The provider refused the API key. Copy it anew from there.',
    zh: '服务商拒绝了这个 API 密钥，请重新复制。',
  },
  'model-unknown': {
    en: 'The provider has no such model for this account. Check its name.',
    zh: '这个账户在服务商那里没有该模型，请检查名称。',
  },
  'model-address': {
    en: 'No model answers at this address. Check that its server runs, and that it ends in /v1.',
    zh: '这个地址上没有模型响应。请确认服务已启动，且地址以 /v1 结尾。',
  },
  'model-unfit': {
    en: 'The model answered, but not as Termwise needs. Try it as a small model, or choose another.',
    zh: '模型有响应，但不符合 Termwise 的要求。可以把它设为小模型，或换一个。',
  },
  'model-credit': {
    en: 'The account at the model’s provider is out of credit. Tell the administrator.',
    zh: '模型服务商的账户余额不足，请告诉管理员。',
  },
  'model-unreachable': {
    en: 'The model is not answering. Try again in a minute.',
    zh: '模型没有响应，请稍后再试。',
  },
  'model-incomplete': {
    en: 'The model’s answer broke off. Try again.',
    zh: '模型的回答中断了，请再试一次。',
  },
  'model-context-overflow': {
    en: 'This conversation is too long for the model. Start a new one.',
    zh: '这段对话对模型来说太长了，请新开一段。',
  },
  'run-failed': {
    en: 'This could not be finished. Try again.',
    zh: '这个请求没能完成，请再试一次。',
  },
  'quota-spent': {
    en: 'You have used this week’s share of the model. Buttons and forms still work.',
    zh: '本周的模型额度已用完。按钮和表单仍可使用。',
  },

  'ends-before-start': { en: 'The end must come after the start.', zh: '结束必须晚于开始。' },
  'in-the-past': {
    en: 'That has passed. Choose a later time.',
    zh: '这个时间已经过去，请选一个更晚的。',
  },
  'too-many-repeats': {
    en: 'That repeats more than {max} times. End it sooner.',
    zh: '重复超过 {max} 次，请提前结束。',
  },
  'never-repeats': { en: 'No day in these dates fits.', zh: '这段日期里没有符合的日子。' },
  'exam-of-goal': {
    en: 'You are revising for this exam. Move it, or delete it on the Term page.',
    zh: '这场考试还有复习计划。请改期，或在“学期”页删除它。',
  },
  'under-reviews': {
    en: 'The reviews alone take {minutes} minutes. Give more, or turn reviews off.',
    zh: '仅复习就需要 {minutes} 分钟。请填得更多，或关闭复习。',
  },
  'time-skipped': {
    en: 'The clocks go forward from {start} to {end} that night. Choose a time before or after.',
    zh: '当晚时钟会从 {start} 直接拨到 {end}，请选在这之前或之后。',
  },
  'taken-by': {
    en: 'That time is taken by {names}. Choose another.',
    zh: '这个时间已被{names}占用，请换一个。',
  },

  // Terms, courses and events.
  'no-such-section': { en: 'The day has {max|section|sections}.', zh: '一天只有 {max} 节。' },
  'outside-term': {
    en: '{date:date} is outside the term. Choose a day within it.',
    zh: '{date:date}不在学期内，请选择学期内的日期。',
  },
  'terms-overlap': {
    en: 'This overlaps the term from {from:date} to {to:date}. Shorten or move one of them.',
    zh: '与{from:date}至{to:date}的学期重叠，请缩短或移动其中一个。',
  },
  'unknown-zone': { en: 'Choose a time zone from the list.', zh: '请从列表中选择时区。' },
  'bells-out-of-order': {
    en: 'Section {section} must start after the one before it, and end after it starts.',
    zh: '第 {section} 节必须晚于上一节，且结束晚于开始。',
  },
  'bells-differ-in-number': {
    en: 'Give times for all {count|section|sections} of the day.',
    zh: '请填写全部 {count} 节的时间。',
  },
  'bell-periods-overlap': {
    en: 'Other bell times already hold on some of these days.',
    zh: '其中一些日期已经有别的作息时间。',
  },
  'section-in-use': {
    en: '{name} meets after section {max}. Change the course first.',
    zh: '{name}在第 {max} 节之后还有课，请先修改这门课。',
  },
  'day-set-twice': {
    en: '{date:date} is already a day off or a make-up day.',
    zh: '{date:date}已经是放假日或调休日。',
  },
  'follows-itself': { en: 'Choose another day to follow.', zh: '请选择另一天的课表。' },
  'only-term': {
    en: 'This is your only term. Change it instead.',
    zh: '这是唯一的学期，请直接修改。',
  },
  'series-cannot-move': {
    en: 'The series cannot move to that day. Change how it repeats, or move only this time.',
    zh: '整个系列无法移到那一天。请修改重复方式，或只移动这一次。',
  },
  'subscribed-event': {
    en: 'This comes from a subscribed calendar. Change it there.',
    zh: '此日程来自订阅的日历，请在原日历中修改。',
  },

  // Drafts and progress.
  'move-overtaken': {
    en: '“{name}” can no longer go where the draft puts it.',
    zh: '“{name}”已经不能放在草稿中的位置了。',
  },
  'edit-overtaken': {
    en: 'One change in the draft no longer fits your calendar.',
    zh: '草稿中有一项修改已不适用于现在的日程。',
  },
  'already-done': { en: '“{name}” is done already.', zh: '“{name}”已经完成了。' },
  'nothing-running': {
    en: 'No item is being timed. It may have been stopped elsewhere.',
    zh: '没有正在计时的任务，可能已在别处停止。',
  },
  'already-answered': {
    en: 'That question has been answered already.',
    zh: '这个问题已经回答过了。',
  },

  // Imports.
  'file-empty': { en: 'The file is empty. Choose another.', zh: '文件是空的，请换一个。' },
  'file-damaged': {
    en: 'The file is damaged. Download it again, or paste its text.',
    zh: '文件已损坏。请重新下载，或粘贴其中的文字。',
  },
  'file-too-full': {
    en: 'The file holds more than Termwise reads. Export a part of it, such as one term.',
    zh: '文件内容太多。请只导出一部分，比如一个学期。',
  },
  'pdf-unusual': {
    en: 'This PDF is protected or unusual. Print it to a new PDF, and import that.',
    zh: '这个 PDF 已加密或格式特殊。请把它打印成新的 PDF 再导入。',
  },
  'unknown-layout': {
    en: 'No timetable was found. Paste a list under a line such as Course,Day,Time,Room.',
    zh: '没有找到课表。可以粘贴一张列表，第一行写“课程名称,星期,节次,周数,地点”。',
  },
  'no-course-read': {
    en: 'No course could be read. At {where}: {reason}',
    zh: '没能识别出任何课程。{where}：{reason}',
  },
  'is-picture': {
    en: 'This is a picture, which only a model can read.',
    zh: '这是一张图片，只有模型才能识别。',
  },
  'not-a-calendar': {
    en: 'This is not a calendar. Use an .ics file, or the link to one.',
    zh: '这不是日历。请使用 .ics 文件或它的链接。',
  },
  'not-holidays': {
    en: 'Holidays are read from an .ics or a JSON file.',
    zh: '节假日只能从 .ics 或 JSON 文件导入。',
  },
  'address-failed': {
    en: '{host} answered with error {status}. Copy the link anew from there.',
    zh: '{host} 返回了错误 {status}，请从那里重新复制链接。',
  },
  'pdf-without-text': {
    en: 'This PDF holds pictures and no text. Take a screenshot of it, for the model to read.',
    zh: '这个 PDF 只有图片，没有文字。可以截图后让模型来识别。',
  },
} as const satisfies Record<string, Record<Language, string>>;

export type CauseCode = keyof typeof CAUSE_WORDS;

/** One thing that is wrong with a request, for a client to word and to show beside its field. */
export interface Cause {
  code: CauseCode;
  /** The path in the request, such as `items.0.minutes`. */
  field?: string;
  values?: Record<string, string | number | string[]>;
}

function limitBrokenBy(issue: z.core.$ZodIssue): Cause {
  if (issue.code === 'too_small') {
    const values = { min: Number(issue.minimum) + (issue.inclusive === false ? 1 : 0) };
    if (issue.origin === 'string')
      return values.min === 1 ? { code: 'required' } : { code: 'text-too-short', values };
    return { code: issue.origin === 'array' ? 'too-few' : 'too-small', values };
  }
  if (issue.code === 'too_big') {
    const values = { max: Number(issue.maximum) };
    if (issue.origin === 'string') return { code: 'text-too-long', values };
    return { code: issue.origin === 'array' ? 'too-many' : 'too-big', values };
  }
  return { code: 'malformed' };
}

/** A refinement names its own cause as `params: { cause }`. */
export function causeOf(issue: z.core.$ZodIssue): Cause {
  const own = issue.code === 'custom' ? (issue.params?.cause as Cause | undefined) : undefined;
  return { field: issue.path.join('.') || undefined, ...(own ?? limitBrokenBy(issue)) };
}
