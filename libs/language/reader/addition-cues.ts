import { CARDINAL, CHINESE_NUMBER } from '../dates/numbers';
import { cue } from '../patterns';

// Words that ask for something to be added. They are no part of its title.
export const NOTE = cue(
  `记一?下来? 记一笔 记录一下 随手记 记着 备忘 (?:添加|新增|新建|创建|加|记)一?[个条]?(?:待办(?:事项)?|todo) ^待办 (?:添加|加|记|放|写)[到进入在]我?的?(?:待办(?:事项|清单|列表)?|todo)[里上]?`,
  `(?:add|create|new) (?:an? )?(?:new )?(?:to[- ]?do(?: item)?|note|task), ^to-?do, ^(?:quick )?note(?: to self)?(?=[:,]), (?:jot|note|write) down, (?:make|take)(?: a)? note(?: of(?: it)?)?, ^note that,
  (?:add|put)(?= .*(?:to[- ]?do|my list)), (?:to|on) (?:my|the) (?:to[- ]?do(?:s| list)?|list)`,
);
const ALARM = '(?:reminder|remainder|alarm(?! times)|alert|notification|timer)';
const SETTING =
  '(?:set(?: up)?|add|create|make|send|give|put|keep|place|get|ring|sound|schedule|need|want|like|have|turn on)';
const BETWEEN = '(?: (?:me|my|your|the|wake up|an?d?|new|repeating|recurring|event|calendar|T+))*';
export const REMIND = cue(
  `提醒一?下我? (?:提醒|叫醒?|喊|通知)我(?:一下|一声)? (?:设置?|[添增]?加|定|[创新]?建|给我|需要)一?[个项]?(?:新的)?的?(?=.*(?:提醒(?!我)|闹[钟铃])) ^提醒 (?<=^T*)记得 (?<=^T+)的闹[钟铃]$ (?<=[设加定建给要_].*)的?(?:提醒|闹[钟铃])为? (?:别|不要)(?:让我)?忘[了记] (?<=闹[钟铃])[定设]置?[在到为] (?<=^把)闹[钟铃](?=[定设])`,
  `(?:remember|ping|nudge|prompt|alert|notify|warn) (?:me|us), remind(?! my| him| her| them)(?: me| us)?, (?:be|get|keep me|make sure i(?: am|'m| get)) (?:reminded|notified), give me a (?:heads.?up|nudge), let me know(?= (?:of|about|to|that|_)| T+(?:$| (?:to|that|about|of|for))), (?:do ?n'?t|do not) (?:(?:let me |want to )?forget|let me miss), (?:help me )?remember(?: to)?,
  ${SETTING}(?= an? (?:\\w+ ){1,3}reminder), (?<=${SETTING} an? (?:\\w+ ){1,3})reminder, ^(?:please )?make sure to,
  ${SETTING}(?= ?${BETWEEN} ${ALARM}), (?<=(?:${SETTING}|^new|^T+)${BETWEEN} |^)(?:(?:new|repeating|recurring) )?${ALARM}s?(?: notification)?, (?<!the |my )reminder(?= T), tell me(?= T+ to), tell me to, (?<=alarm )(?:to )?go off, wake me(?: up)?, get me up, make sure i (?:remember|do ?n'?t forget)`,
);
/** Where a verb is an order. */
const OPENING = "(?<=^|^i'?m |^\\w+,? |[,.:] |please |you |to |calend[ae]r |[T_] )";
const MY_CALENDAR = '(?:我的?)?(?:个人|家庭|工作)?日[历程]表?[里上中]?';
const ADDING = '(?:[添增]加|新[建增]|创建|加上?(?![班油]))';
export const ADD = cue(
  `(?<=^|^请?在?T+|^我[想要]在?T*)(?:帮我|给我|请)?(?:${ADDING}|安排|设置?(?=一?个)|标记为)一?[个场下次]?的?(?:日程|事[件项])?
  (?:添加|加|记|写|放|存)[到进入在]${MY_CALENDAR} 在?${MY_CALENDAR}(?:${ADDING}|记下?|安排)(?:一?[个下])? 帮我(?:加|安排|预约|占)[上一个下了]*`,
  `${OPENING}(?:add(?:ing)?|append|input|insert|fit in|calendar(?= an? )|schedule|pencil(?: me)? in|block(?: out| off)?|book(?= T+ for)|flag|mark), (?:needs to )?be marked, to be added(?: with)?, (?:set|add|save) it$, (?:add|put|place|save) (?:it|this|that)(?= (?:to|in|on|into) (?:my|the) (?:calend|schedule|diary)),
  ${OPENING}(?:set(?: up)?|make|arrange|organi[sz]e|fix|book|put|create|manage|plan)(?= (?:an? |my )?(?:\\w+ ){0,2}(?:meeting|appointment|date|interview|call with)), save th(?:e|is) date, mind adding, update(?= my calend)(?: my calend[ae]r with)?, need(?= an event), ^(?:new |repeating |recurring )*event, ^new(?= appointment| meeting)`,
);
const INVITE = cue('', `${OPENING}invite .* (?:to|for) an? meeting`);
/** These ask only beside a word for the calendar: "book a meeting", but also "book a taxi". */
export const PUT = cue(
  '',
  `${OPENING}(?:set(?: up)?|put(?: down| in)?|create|make|book(?! club| fair)|fix|arrange|reserve|include|plan|save|note|enter|record|log|place(?= it| this| an? | event| _)|write(?= in| on| _)|organi[sz]e), (?<=put .*)down`,
);
const CALENDAR = cue(
  '',
  `(?:(?:to|in|on|into|onto) )?(?:my |the |a )?(?:google |(?<=(?:to|in|on|my) )(?:personal|family|work|school) )?(?:calendar|calender|diary)(?: entry| event)?, (?:to|in|on) my (?:schedule|rem[ai]+nders?), (?<=for )the date(?= T),
  (?<!have (?:an )?)(?:an?d? |the |this )?(?:new |repeating |recurring )*event, (?<=(?:event|reminder|entry|_) .*)(?:called|labell?ed|(?:and )?(?:input )?(?:the )?(?:named|titled|(?:name|title)(?= it| as| is|:))(?: it| as| is)?)`,
);
export const NEW_COURSE = cue(
  '(?:添?加|新增|新?选了?|多了)一?门(?:新?课程?|选修课?)? 添加课程 ^加课 新课',
  '(?:add|added|new|joined) (?:an? |another )?(?:new )?(?:course|class)(?: called)?, (?:enrolled|enrolling) in, (?:registered|signed up) for(?=.*R)',
);
export const DUE = cue(
  `第一次交 (?:之?前)?(?:[要得需]|需要)?(?:提交|上交|交(?![流换通响谊际互]))(?=$|[ ,。;TL_了的]|一?[次份]) 截止(?:日期|时间)?[到是]? ddl 到期 (?<=T ?)[要得]?(?:[写做看读搞弄背]完|完成|要(?=$|[ ,])) 能?搞定 能[写做]完`,
  'due(?: date)?, deadline(?:.?s)?, closes(?= T.*L), (?:hand|turn)(?:ed)? (?:it )?in, submit(?: it)?, (?:done|finished)(?= T)',
);
export const PARTS = new RegExp(
  `(?:分成|拆成|拆分成|分为|分)(${CHINESE_NUMBER})个?(?:次|份|部分|块|任务|章)|\\bin(?:to)? (${CARDINAL}) (?:parts|pieces|sessions|chunks)\\b`,
);
export const SPLITTING = cue(
  '[复学]习?完 做完 完成 搞定',
  'split, divide, break(?: up| down)?, ^study, ^revise, to be, done, finish(?:ed)?',
);
export const REVISING = cue(
  '(?:帮我)?(?:安排|规划|排)一?下?复习(?:计划)? 复习(?=[_ ]*L|$) 准备(?=L)',
  '(?:of |to |for )?(?:study(?:ing)?|revis(?:e|ing|ion)|prep(?:are)?|review)(?: for)?(?: it)?, help me(?: plan)?',
);
export const AT_A_LESSON = cue(
  '(?:[每下][次节][^,TL]{0,6})?上?课[之以]?前 (?<=T)上?课[上堂] (?<=T)上课(?:时|的时候)?(?=要?交)',
  '(?:before|by|for|in) (?:T+ ?|(?:each|every|the next|next|my next) )(?:\\w+ )?(?:class|lecture), (?<=T)s? (?:\\w+ )?(?:class|lecture), (?:before|in) (?:class|lecture)',
);

export const ASKING_TO_ADD = [NOTE, REMIND, ADD, CALENDAR];

/** It says "add", "remind me" or the like. The bare word is no order: "turn off my alarm". */
export const isAsked = (shape: string): boolean =>
  [ADD, INVITE, NEW_COURSE, NOTE, REMIND].some((words) => words.test(shape)) ||
  (PUT.test(shape) && CALENDAR.test(shape));

// Words that tell what sort of thing it is. They stay in its title.
export const EXAM = cue(
  '考试 期[中末](?!论文|作业|报告|项目) 测验 小测 随堂测 听写 [月统补机模]考 (?<![参思])考(?![虑勤察核研驾科])(?:[^试,TL ]{1,6}$)? (?<!报名)[四六]级$',
  '(?<!(?:driving|blood|eye|covid|road|drug|medical|physical|practice|pub) )(?:exam|test|quiz)(?! night| drive| appointment), mid-?term(?! (?:paper|essay|project|report)), (?:finals?|gre|gmat|lsat|mcat|toefl|ielts)(?! (?!(?:is|on|at|in|for|will|and|i)\\b)[a-z])',
);
export const WORK = cue(
  '作业 论文 报告(?![会厅]) 习题 作文 ppt 周记 预习 复习 课设 读书笔记 练习 [写做刷背读看].{0,6}[题章书稿卷]',
  `hw, homework, (?:assignment|essay|paper|report)s?, write-? ?up, p-?sets?, problem sets?, presentation prep, problems, (?:work)?sheet, reading, read, response, project, draft, slides, poster, pre-?lab, post,
  exercises?, questions, application, thesis, write, finish, study, revise, review, prep, prepare, work on, notes, chapters?, ch`,
);
export const APPOINTMENT = cue(
  `会议? 讲座 面试 答辩 家教 兼职 打工 上班 值班 实习 聚餐 [吃约]饭 火锅 电影 球 健身 跑步 游泳 训练 排练 比赛 活动 体检 看[病牙医] 志愿 生日 婚礼 演出 火车 高铁 飞机 航班 约 课 实验 练车 班 银行 医院 旅[游行] 团建 结婚 见面 谈话 ^[去见].{2,4}`,
  `meeting, meetings, mtg, meet, meetup, appointment, appt, interview, shift, work, working, practice, rehearsal, training, gym, workout, yoga, swim\\w*, run, game, match, party, birthday, bday, wedding,
  anniversary, graduation, dinner, lunch, brunch, breakfast, coffee with, drinks, date(?= with), concert, gig, show, movies?, flight, trip, dentist, doctors?, doctor's, therap\\w+, haircut, club, lab, seminar, workshop,
  office hours, tutoring, tutorial, class, lesson, session, study group, call with, conference, volunteer\\w*, church, prayer, stand-?up, fair, visit(?:ing)?, doubles?, holiday, vacation, tennis, soccer, football, basketball, babysit\\w*,
  hackathon, tournament, festival, retreat, hike, funeral, surgery, lecture, talk, call, train, night`,
);
export const ERRAND = cue(
  '^(?:去.{0,3})?[买取缴还洗寄] ^(?:打印|报名) ^给.{1,4}(?:打电话|发邮件)',
  '^(?:buy|pay(?! day)|call(?! with)|ring|pick up|drop off|text(?= m[ou]m| dad)|return|submit|print|renew|register|sign up|apply|e-?mail|go to the)(?= \\w), ^clean, ^(?:do )?(?:laundry|groceries)$',
);
export const OWN = cue(
  '^我 有一?[个场] (?<=T)有 [要得]去 约了',
  "i (?:have|got|work), i'?ve got, ^(?:have|got) an?, (?:i'?m|i am|i'll be|i will be|we'?re|we are) \\w+ing, (?:i |^)(?:want|need|have|would like) to, i (?:want|need)(?= (?:an? )?(?:meeting|appointment)), i'd like to, let'?s have, i wanna, i'll, i will, gotta, we have, there(?: is|'s) an?",
);
