export const chinese = {
  'Current term': '当前学期',
  'Such as Spring term': '例如：春季学期',
  'Time zone': '时区',
  Weeks: '周数',
  'All terms': '所有学期',
  'Term of {date}': '{date}开始的学期',
  '{count|week|weeks}': '{count} 周',
  Current: '当前',
  'Make current': '设为当前',
  'New term': '新建学期',
  'Its courses go with it. You can undo this in the history.':
    '其中的课程也会被删除。可以在历史中撤销。',
  'Deleted.': '已删除。',

  'Bell times': '作息时间',
  'Use whole hours': '按整点划分',
  'Start of section {number}': '第 {number} 节开始',
  'End of section {number}': '第 {number} 节结束',
  'Add a section': '增加一节',
  'Remove the last': '删除最后一节',
  'Sections that follow a long break, such as lunch': '午休等长时间休息之后的第一节',
  'Section {number} must end after it starts, and follow the one before it.':
    '第 {number} 节的结束时间须晚于开始时间，且不能与上一节重叠。',

  'Public holidays': '法定节假日',
  'Take them from a list. You see the days before they are added.':
    '从节假日表中导入，添加前可以先预览。',
  'Choose a country': '选择国家或地区',
  Country: '国家或地区',
  Region: '州或省',
  'The whole country': '全境',
  'Show the holidays': '查看节假日',
  'The official notice for this year is not known yet. These are the statutory days alone.':
    '尚未收录这一年的放假通知，以下仅为法定节假日，不含调休。',
  'From an .ics or JSON file': '从 .ics 或 JSON 文件导入',
  'Holidays in this term': '本学期的节假日',
  'These holidays add nothing to this term.': '本学期没有需要添加的节假日。',
  "These weekend days are working days. Your school's notice says whose lessons they have.":
    '这些周末是调休工作日。上哪一天的课，请以学校通知为准。',
  'Decide later': '以后再定',
  'Add to the term': '添加到本学期',

  'No lessons are held on these days.': '这些日子不上课。',
  'First day': '第一天',
  'Last day, if several': '最后一天（多天时填写）',
  'The last day lies before the first.': '最后一天不能早于第一天。',
  'Make-up days': '调休补课',
  "On these days another day's lessons are held.": '这些日子上另一天的课。',
  'Make-up day': '补课日期',
  'Has the lessons of': '上哪一天的课',
  'Has the lessons of {day}': '上 {day} 的课',
  'Some of these days have other bells already.': '其中有些日子已经设置了另一套作息。',
  'Last day': '最后一天',
  'Summer and winter bells': '夏季与冬季作息',
  'For part of the term, the same sections have other times.':
    '学期中的某段时间，各节次使用另一套时间。',
  'Add other bells': '添加另一套作息',
  'What was given in sections follows these bells. What was given by the clock stays where it is.':
    '按节次安排的内容跟随作息时间，按钟点安排的保持不变。',
  'My school numbers its lessons in sections': '我的学校按节次排课',
  'Also change the days before today': '同时修改今天之前的日子',
  'Week 1 is the week that holds this day.': '这一天所在的那一周是第 1 周。',
  'It becomes the current term. Your other terms stay as they are.':
    '它会成为当前学期，其他学期保持不变。',
};
