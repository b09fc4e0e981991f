export const chinese = {
  'Important and urgent': '重要且紧急',
  'Do these first': '先做这些',
  'Important, not urgent': '重要不紧急',
  'Set time aside': '留出时间',
  'Quick and minor': '简单不重要',
  'Fit them into gaps': '见缝插针',
  'Long and minor': '不简单不重要',
  'Later, or never': '以后再说',

  'Add a to-do': '添加待办',
  'Add to “{quadrant}”': '添加到“{quadrant}”',
  'Show completed': '显示已完成',
  'Completed “{title}”': '已完成“{title}”',
  Tomorrow: '明天',
  'Overdue: {when}': '已逾期：{when}',
  Untitled: '无标题',

  'New to-do': '新建待办',
  'Edit to-do': '编辑待办',
  'Delete this to-do?': '删除这条待办？',
  Quadrant: '象限',
  Deadline: '截止时间',
  'Becomes urgent': '转为紧急的时间',
  'From then on it moves from the second quadrant to the first, or from the fourth to the third.':
    '到时会从第二象限移到第一象限，或从第四象限移到第三象限。',
};
