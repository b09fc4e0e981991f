import { withPlainPunctuation } from '../grammar/spelling';

const MAX_HEADER_LENGTH = 60;
const TRANSLATION = /^[a-z]{3,}(?=\p{sc=Han})|(?<=\p{sc=Han})[a-z]+$/u;
const QUALIFIER =
  /^(?:[上授排任]课|教学|课程|所在|具体|course|class|lecture|lesson|meeting|active|scheduled)/;
const ENDING = /(?:信息|安排|范围|分布|中文名称?|名称|names?|info|range|list)$/;
const ASIDE =
  /exam|final|deadline|drop|withdraw|census|grad(?:e|ing)|credit|unit|hours|office|created|updated|modified|added|registered|pre-?req|考|学[分时]|选课|操作|班级/i;
/** After every header that is known as it stands. */
const LOOSE_RANK = 100;

/** The headers of each column, surest first, in lower case and without spaces or punctuation. */
const HEADERS = {
  name: `课程名称 课程名 課程名稱 科目名称 coursename coursetitle modulename moduletitle subjectname
    classname courselisting 课程 課程 科目 课名 course subject module 名称 name class unitname unit
    coursesection coursesectiondefinition coursecode subjectcode modulecode activity lesson
    教学班名称 kcm kcmc`,
  title: 'title description descriptivetitle sessiontitle',
  day: `星期 星期几 周几 上课星期 星期数 礼拜 上课日 dayofweek dayoftheweek weekday weekdays day days
    meetingdays dow skxq`,
  sections: `节次 節次 上课节次 节 课节 第几节 小节 起止节次 起止节 时段 periods period sections slots
    slot classsessions skjc`,
  section: 'section',
  block: '大节',
  firstSection: `开始节数 开始节次 开始节 起始节次 起始节数 起始节 開始節數 startsection startperiod firstperiod
    firstsection fromperiod fromsection periodstart sectionstart startslot startnode startunit ksjc`,
  lastSection: `结束节数 结束节次 结束节 终止节次 截止节次 結束節數 endsection endperiod lastperiod lastsection
    toperiod tosection periodend sectionend endslot endnode endunit jsjc`,
  length: '持续节数 持续节次 连上节数 连续节数 连堂节数 节数 continuingsession cxjc',
  duration: 'duration length 时长',
  start:
    '开始时间 起始时间 开始 starttime begintime timestart timefrom fromtime start starts begin begins from',
  end: '结束时间 下课时间 结束 endtime finishtime timeend timeto totime stoptime end ends finish to until',
  weeks: `周数 周次 上课周次 上课周数 上课周 起止周 起止周次 教学周 週數 週次 周次范围 周 weeks teachingweeks
    teachingweek weekrange weeknumbers weeknumber weekno weekpattern week wks weekindexes skzc`,
  firstWeek: '开始周 起始周 开始周次 起始周次 开始周数 startweek firstweek fromweek weekstart',
  lastWeek: '结束周 终止周 截止周 结束周次 结束周数 endweek lastweek toweek weekend',
  parity: '单双周 单双 周类型 weektype parity oddeven',
  remark: '备注 remark remarks note notes',
  frequency: 'frequency recurrence repeat repeats 频率',
  status: 'registrationstatus enrollmentstatus enrolmentstatus 选课状态 status 状态',
  dates: `日期 上课日期 起止日期 date dates daterange startenddate startenddates meetingdates
    activitydates`,
  firstDate: '开始日期 起始日期 startdate firstdate begindate datestart fromdate',
  lastDate: '结束日期 截止日期 enddate lastdate dateend todate',
  when: `上课时间及地点 上课时间地点 上课时间与地点 时间地点 时间及地点 上课时间 上課時間 上课安排 时间安排 时间
    已排时间地点 上课时间教室 时间教室 星期节次 周次星期节次 dayperiod dayperiods
    timeandplace timeplace timelocation daytime dayandtime daystimes daystime daysandtimes meetingtimes meetingtime meetingpattern meetingpatterns
    classtime timeslot schedule when time times`,
  location: `上课地点 地点 教室 上课教室 教室名称 教学地点 授课地点 地點 场地 场地名称 位置 room classroom
    location venue place where position rooms locations bldgroom 教室号 教室编号 房间号 roomno roomnumber jasmc jasm skdd`,
  teacher: `老师 教师 任课教师 授课教师 上课教师 任课老师 授课老师 主讲教师 教师姓名 老師 教師 teacher teachers
    instructor instructors lecturer professor tutor staff attendclassteacher skjs jsm`,
};

export type Column = keyof typeof HEADERS;
export type Columns = Map<Column, number>;

const MEANINGS = new Map(
  Object.entries(HEADERS).flatMap(([column, headers]) =>
    headers.split(/\s+/).map((header, rank) => [header, { column: column as Column, rank }]),
  ),
);

/** `星期 (1-7)`, `Start_Section*`, `课程名称 Course` and `Lecture Room No.` all name their column. */
function meaningOf(header: string): { column: Column; rank: number } | undefined {
  if (header.length > MAX_HEADER_LENGTH) return undefined;
  const letters = withPlainPunctuation(header)
    .toLowerCase()
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, '')
    .replace(/[^\p{L}\d]/gu, '');
  const untranslated = letters.replace(TRANSLATION, '');
  const exact = MEANINGS.get(letters) ?? MEANINGS.get(untranslated);
  if (exact) return exact;

  const loose = [untranslated.replace(QUALIFIER, ''), untranslated]
    .flatMap((word) => [word, word.replace(ENDING, '')])
    .map((word) => MEANINGS.get(word))
    .find(Boolean);
  return loose && { ...loose, rank: loose.rank + LOOSE_RANK };
}

/** Which cell of a header row holds what. Of two headers for one thing the surer wins. */
export function columnsOf(headers: string[]): Columns {
  const found = headers
    .flatMap((header, index) => {
      const meaning = meaningOf(header);
      return meaning ? [{ ...meaning, index }] : [];
    })
    .sort((a, b) => b.rank - a.rank || b.index - a.index);
  return new Map(found.map(({ column, index }) => [column, index]));
}

/** Whether a column is about something other than when the lessons are, though it may hold a time. */
export function isAside(header: string): boolean {
  return ASIDE.test(header);
}
