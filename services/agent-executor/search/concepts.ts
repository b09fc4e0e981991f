const concept = (chinese: string, english: string): RegExp =>
  new RegExp(`${chinese}|\\b(?:${english})(?:e?s)?\\b`, 'i');

const weekday = (numeral: string, english: string): RegExp =>
  concept(`(?:周|星期|礼拜)[${numeral}]`, english);

export const DAYS = [
  weekday('一1', 'monday'),
  weekday('二2', 'tuesday'),
  weekday('三3', 'wednesday'),
  weekday('四4', 'thursday'),
  weekday('五5', 'friday'),
  concept('(?:周|星期|礼拜)[六6]|周末|双休', 'saturday|weekend'),
  concept('(?:周|星期|礼拜)[日天7]|周末|双休', 'sunday|weekend'),
  concept('工作日', 'weekday'),
];

export const PARTS_OF_DAY = [
  concept('早上|上午|早晨|清晨|早八|早起', 'morning|early'),
  concept('中午|午休|午睡', 'noon|lunchtime|nap'),
  concept('下午|午后', 'afternoon'),
  concept('晚上|傍晚|夜里|深夜|熬夜|夜猫', 'evening|night|tonight|late'),
];

const TOPICS = [
  concept('考试|期末|期中|测验', 'exam|final|midterm|quiz'),
  concept('考研|读研|研究生', 'postgraduate|grad school|graduate school'),
  concept(
    '打工|兼职|实习|上班|值班|家教',
    'job|shift|internship|part-time|tutoring|(?:i|now|still|longer) work',
  ),
  concept('运动|健身|锻炼|训练', 'sport|gym|workout|exercise|training'),
  concept('跑步|晨跑|夜跑', 'running|jog|jogging'),
  concept('游泳', 'swim|swimming'),
  concept('篮球', 'basketball'),
  concept('足球', 'football|soccer'),
  concept('社团|学生会', 'club|society'),
  concept('图书馆|自习室', 'library'),
  concept('住在|住校|宿舍|搬到|通勤|住哪', 'live|dorm|commute|moved to'),
  concept('专业|主修', 'major|majoring|degree'),
  concept('名字|我叫|叫我', 'name|call me'),
  concept('大[一二三四]|年级', 'freshman|sophomore|(?:first|second|third|fourth|which).year'),
  concept('导师|老师|教授', 'advisor|adviser|supervisor|teacher|professor'),
  concept('论文|毕设', 'thesis|dissertation|essay'),
  concept('作业', 'homework|assignment'),
  concept('实验', 'lab|experiment'),
  concept('睡觉|睡眠|失眠|起床', 'sleep|bed|bedtime|insomnia|wake'),
  concept('过敏|忌口|吃|素食', 'allergic|allergy|eat|food|vegetarian|dinner|lunch'),
  concept('生日', 'birthday'),
  concept('薄弱|不擅长|最差|很差|比较差|弱项', 'weak|weakest|bad at|struggle|struggling'),
  concept('数学|高数|微积分', 'math|mathematics|calculus'),
  concept('线代|线性代数', 'linear algebra'),
  concept('概率|统计', 'probability|statistics'),
  concept('英语|四级|六级|雅思|托福|单词', 'english|ielts|toefl|vocabulary'),
  concept('物理', 'physics'),
  concept('化学', 'chemistry'),
  concept('生物', 'biology'),
  concept('历史', 'history'),
  concept('经济', 'economics'),
  concept('计算机|编程|代码', 'computer science|programming|coding'),
];

/** Words that mean the same in a student's life, so that a query in one language finds the other. */
export const CONCEPTS = [...DAYS, ...PARTS_OF_DAY, ...TOPICS];
