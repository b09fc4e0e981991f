export const chinese = {
  'Done: {name}': '完成：{name}',
  Now: '现在',
  Next: '接下来',
  'Nothing is planned for today.': '今天没有安排。',
};
