export const chinese = {
  'Do these first': '先做这些',
  'Set time aside': '留出时间',
  'Fit them into gaps': '见缝插针',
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
  Quadrant: '象限',
  Deadline: '截止时间',
  'Becomes urgent': '转为紧急的时间',
  'At that time it moves to “Important and urgent”, or if it is minor, to “Quick and minor”.':
    '到时会移到“重要且紧急”；不重要的则移到“简单不重要”。',
  'Choose a time before the deadline.': '请选择截止之前的时间。',
  'Plan time for it (optional)': '为它安排时间（可选）',
  '“{title}” is now an assignment, on the Term page.': '“{title}”已成为作业，在“学期”页。',
};
