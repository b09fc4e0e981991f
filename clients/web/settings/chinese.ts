import { chinese as account } from './account/chinese';
import { chinese as calendars } from './calendars/chinese';
import { chinese as reminders } from './reminders/chinese';
import { chinese as term } from './term/chinese';

export const chinese = {
  ...account,
  ...calendars,
  ...reminders,
  ...term,

  General: '通用',
  'Term and bells': '学期与作息',
  'Days off': '放假安排',
  'Standing rules': '长期规则',
  Memory: '记忆',
  Reminders: '提醒',
  Calendars: '日历',
  'Account and data': '账号与数据',

  Address: '地址',
  'Name (optional)': '名称（可选）',
  Copy: '复制',
  'Copied.': '已复制。',
  'Copy it now. It is shown only this once.': '请现在复制，它只显示这一次。',
  'Delete “{name}”?': '删除“{name}”？',
  'Imported.': '已导入。',

  Appearance: '外观',
  'These apply to this browser.': '只对这个浏览器生效。',
  Language: '语言',
  Theme: '主题',
  'Same as the device': '跟随系统',
  Light: '浅色',
  Dark: '深色',
  'Signed in': '已登录',
  'Signed in as {name}': '当前账号：{name}',
  'You are the administrator of this server.': '你是这台服务器的管理员。',
  'Sign out': '退出登录',

  'What the assistant keeps in mind from one conversation to the next.':
    '助手在不同对话之间会记住的内容。',
  'Memory is off. The assistant neither reads nor adds to this list.':
    '记忆已关闭。助手不会读取或添加这里的内容。',
  'What to remember': '要记住的内容',
  'I concentrate best in the morning': '我上午效率最高',
  Kind: '类型',
  Preference: '偏好',
  Constraint: '限制',
  Fact: '事实',
  'From a conversation': '来自对话',
  'Written by you': '由你添加',
  'Make it a standing rule': '设为长期规则',
  Forget: '忘记',
  'Forget everything': '清空记忆',
  'Forget everything?': '清空全部记忆？',
  'This cannot be undone. Your standing rules stay.': '清空后无法恢复。长期规则会保留。',

  'No model is connected': '尚未连接模型',
  'The built-in interpreter answers. It understands common requests; a model understands many more.':
    '目前由内置解释器回答。它能理解常见的请求，连接模型后能理解更多。',
  'Connected to {model}': '已连接 {model}',
  "The model is named in the server's settings, and is changed there.":
    '模型由服务器配置指定，需要在那里修改。',
  Test: '测试',
  Disconnect: '断开',
  'Change the model': '更换模型',
  'Connect a model': '连接模型',
  'Any server with an OpenAI-compatible API and tool calls. It answers for every account here.':
    '任何兼容 OpenAI 接口并支持工具调用的服务都可以。所有账号共用这个模型。',
  'It is a small local model, of up to about 8 billion parameters':
    '这是本地小模型（约 80 亿参数以内）',
  'Base URL': '接口地址',
  'API key': 'API 密钥',
  'A key is stored. Leave this empty to keep it for the same server.':
    '已保存密钥。接口地址不变时，留空即可沿用。',
  'It stays on the server and is never shown again.': '密钥只保存在服务器上，不会再显示。',
  'Test first': '先测试',
  Connect: '连接',
  'Asking the model to call a tool…': '正在让模型调用一个工具…',
  'It works. The model called a tool in {ms} ms.': '连接正常，模型在 {ms} 毫秒内调用了工具。',
  Study: '学习',
  'Study hours {number}': '学习时段 {number}',
  From: '从',
  To: '到',
  'Remove these hours': '删除这个时段',
  'Add hours': '添加时段',
  'When you study': '学习时间',
  'Every plan keeps to these. What you place by hand need not.':
    '自动安排都遵守这些设置；手动放置的不受限。',
  'Longest sitting (minutes)': '单次最长（分钟）',
  'Break between sittings (minutes)': '两次之间休息（分钟）',
  'Free around lessons and events (minutes)': '课程和日程前后留空（分钟）',
  'Study on days off too': '放假也安排学习',
  'Repair my plan without asking, if nothing is left out': '只要都排得下，就自动调整计划，不必问我',
  'Most hours a day (optional)': '每天最多几小时（可选）',
  'Without a limit, plans try to stay under six.': '不设上限时，尽量不超过六小时。',
  Early: '清晨',
  Morning: '上午',
  Afternoon: '下午',
  Evening: '晚上',
  Late: '深夜',
  Continue: '继续',
  'At these times': '在这些时段',
  'Exact hours, breaks and travel time are in Settings.':
    '具体时段、休息和路上时间可在设置里调整。',
};
