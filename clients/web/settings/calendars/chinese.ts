export const chinese = {
  'Calendar feed': '同步到其他日历',
  'See your plan in Apple Calendar, Google Calendar or Outlook. Anyone with the address can read it.':
    '在苹果日历、Google 日历或 Outlook 中查看计划。知道地址的人都能看到。',
  'See your plan in a calendar app that can reach this server, such as Apple Calendar or Thunderbird. Google Calendar and Outlook need a public address; for them, download a calendar file. Anyone with the address can read it.':
    '在能访问本服务器的日历应用（如苹果日历、Thunderbird）中查看计划。Google 日历和 Outlook 需要公网地址，请改为下载日历文件。知道地址的人都能看到。',
  'Secret address': '私密地址',
  'What this address shows': '这个地址包含的内容',
  Lessons: '课程',
  'Study items': '学习任务',
  Events: '日程',
  Alarms: '闹铃',
  'Open in a calendar app': '在日历应用中打开',
  'Replace the address': '更换地址',
  'Replace the address?': '更换地址？',
  'Calendar apps that use the present address stop updating.': '使用现有地址的日历应用将不再更新。',
  Replace: '更换',

  Subscriptions: '订阅',
  'Follow another calendar, such as your exam dates. Study is planned around it.':
    '订阅其他日历，比如考试安排。学习计划会避开这些时间。',
  Subscribe: '订阅',
  'Subscribe to a calendar': '订阅日历',
  'An https:// or webcal:// link to an .ics calendar.':
    '以 https:// 或 webcal:// 开头的 .ics 日历链接。',
  'Subscribed.': '已订阅。',
  'Checked {when}': '上次检查：{when}',
  'The last check failed, and its events stay as they were. If this lasts, subscribe with a new link.':
    '上次检查失败，已有的日程保持不变。如果一直如此，请用新的链接重新订阅。',
  'Check now': '立即检查',
  Unsubscribe: '取消订阅',
  'Its events leave your calendar. Of its assignments, those that you have begun or given a length stay.':
    '其中的日程会从你的日历中移除。它的作业中，已开始或已填写时长的会保留。',

  Files: '文件',
  'Importing the same file again updates its events, and doubles none.':
    '再次导入同一个文件会更新日程，不会重复添加。',
  'Import events (.ics)': '导入日程（.ics）',
  'Import a timetable': '导入课表',
  'Download as .ics': '下载 .ics 文件',
  'Import “{name}”': '导入“{name}”',
  Import: '导入',
  'These would lose their place: {names}': '这些任务将被移出日程：{names}',
  'Plan time for its deadlines': '为其中的截止事项安排时间',
  'Plan time for its {count|deadline|deadlines}': '为其中的 {count} 个截止事项安排时间',
  'There is no room yet for the last {count|deadline|deadlines}. Finish other work first.':
    '最后 {count} 个截止事项暂时放不下，请先完成其他任务。',
  'Turn its alarms into reminders': '把其中的闹铃转为提醒',
  'Events: {counts}': '日程：{counts}',
  '{count} new': '新增 {count} 个',
  '{count} changed': '更新 {count} 个',
  '{count} removed': '移除 {count} 个',
  '{count} unchanged': '{count} 个未变',
  'No events': '没有日程',
  '{count|entry|entries} could not be read': '有 {count} 条无法读取',
};
