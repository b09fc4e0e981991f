import { cue, spansOf, without } from '../patterns';
import type { Clause } from './clause';

const COURTESY = cue(
  '[\\s,:~@"“”()\\-–—+] 帮我 记得 谢谢你? 多谢 谢[啦了] 好?吗 [吧哦呀哈啊啦哟嘛呢]',
  `please, pls, plz, hey, hi, hello, yo, ok, okay, oh, um, uh, so, btw, also, and, then, just, thanks(?! giving), thank you, thx, ugh, omg, honestly, lol, olly,
  alexa, siri, termwise, (?:can|could|would|will) (?:you|u), (?:can|could|may) i, for me`,
);
/** What stands before the matter: "I have to", 我得. */
const OPENING = cue(
  `请你?(?![假客]) 为(?=$) 记住 左右 麻烦你? 帮忙 给我 能不能 对了 另外 还有 然后 顺便 嗯 不要忘[了记] 到时候 我们?(?!的|国) 咱们? 的时候 的 在 以后 今后 又来?[了俩两个]* 都 各 还(?=[有要得]) 需要 要(?![点求]) 想要? 得 打算 准备(?=[在去每]|$) 有一?[个场份次节篇]? 是 把 一[个下份篇次] 个(?!人) 每[次份篇] 坚持
  (?:老师|导师|辅导员|班长)[刚又]?(?:说|让|通知|布置了?|留了?)篇? 刚?布置了? 新的?(?=作业) 这门课? 约了 报了 [去做写](?=个|$) 一共 总共 至少`,
  `i, i'?m, i'?ve, i'?ll, it'?ll, let'?s, think, guess, found out, forgot(?= about| (?:that )?i), keep in mind, i'd, we, we'?re, we'?ve, you, they, am, are, is, be(?! at), will, would, it, it'?s, there, there'?s, that(?:'?s|'?ll)?, have, has, having, got,
  gotta, gonna, wanna, want, need, needs, must, should, like, going(?= to), plan(?:ning)?(?= to), to, a, an, the, my, our, your, some, new,
  of, for, on, at, in, into, about, abt, as, by, from, with(?=$), (?:\\w+ )?(?:prof|professor|teacher) (?:just )?(?:assigned|added|gave us|posted|says|said), another, picked up, assigned, scheduled(?= ?$), starting, start(?= \\w+ing), spend, put, takes?(?= ?$| (?:me|about|like)\\b), each, me, do(?= ?$| (?:of|some|it))`,
);
const CLOSING = cue(
  '[.。!?] [的在是于从了要各我有还] (?<!心)得 弄好 定在? 需要 (?<=[班课会])到 都有? 每[次份篇] 加?一[份次篇下] 开始 为止 左右 就[行好够] [想打]算? (?<=要|得)[写做花用] 地点 教室 时间 [写做刷看]完',
  `at, on, in, by, for, (?<=^ )of work, of, later, to, from, is, are, be, will, it, it'?s, that(?:'?s|'?ll)?, which, the, a, an, my, this, with, about, before, until, starts?,
  starting, takes?, taking, each, long, i, need, needs, should, gonna, now, all, only, (?:is|has been|was) (?:out|up|posted), repeat(?:s|ing)?, sharp`,
);
const SMALL_FIRST = new RegExp(`^(?:${COURTESY.source}|${OPENING.source})*`);
const SMALL_LAST = new RegExp(`${COURTESY.source}|${CLOSING.source}`);
/** These may be part of a title, as in 还花呗, but are never all of it. */
const IDLE = /^[还花用能就从开始做写和跟及你去、&]+$/;
const SEGMENT =
  /(?:[^,;:。!?\n.()]|\.(?! |$)|(?<=\d):(?=\d)|(?<=\b(?:dr|mr|mrs|ms|prof|ch|st|pp|vs|[a-z]\.[a-z]))\.)+/g;
const MAX_PART_LENGTH = 20;
const LAST_EMOJI = /(?<=\p{L}) ?[\p{Extended_Pictographic}\ufe0f]+$/u;
const PIECE = /[^TLR_]+/g;
/** 累死了 after the facts is no part of their name. */
const REMARK =
  /^(?:好[累烦难多]|太|还没|(?:that'?s|which|so|because|but) ).*|.*(?:死了|救命|顶不住)$/;

/** What is left of a clause's shape, in the student's own spelling, without the small words at its ends. */
export function titleIn({ text }: Clause, shape: string): string {
  const segments = spansOf(SEGMENT, shape).map(({ start, end }) => {
    const words = shape.slice(start, end);
    const pieces: string[] = [];
    const isAside = start > 1 && (shape[start - 1] === '(' || /^ it(?:'?s| is) _+ T/.test(words));
    for (const piece of isAside ? [] : spansOf(PIECE, words)) {
      const all = words.slice(piece.start, piece.end);
      const opening = SMALL_FIRST.exec(all)?.[0].length ?? 0;
      const from =
        pieces.length > 0 &&
        opening < all.trimEnd().length &&
        /^ ?(?:at|with|in|for|about) /.test(all)
          ? 0
          : opening;
      const to = without(SMALL_LAST, all).replaceAll('_', ' ').trimEnd().length;
      const isRemark = pieces.length > 0 && REMARK.test(all.trim());
      if (opening < to && !isRemark && !IDLE.test(all.slice(opening, to)))
        pieces.push(text.slice(start + piece.start + from, start + piece.start + to).trim());
    }
    return {
      title: pieces
        .join(' ')
        .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, (space) =>
          /\p{Script=Han} /u.test(text) ? space : '',
        ),
      endsInComma: shape[end] === ',',
      isTimed: words.includes('T'),
      isAsked: words.includes('_'),
      isHeading: shape[end] === ':',
    };
  });
  // The title stands with the time, or else nearest before it.
  const own = segments.findIndex(({ isTimed, isHeading }) => isTimed && !isHeading);
  const timed = own < 0 ? segments.findIndex(({ isTimed }) => isTimed) : own;
  const nearestFirst = [...segments.slice(0, timed + 1).reverse(), ...segments.slice(timed + 1)];
  const nearest = nearestFirst.find(({ title }) => title !== '');
  // "Psych reading, ch 9, due Friday" gives it in two short parts.
  const before = nearest && segments[segments.indexOf(nearest) - 1];
  const isPart =
    before?.endsInComma &&
    !before.isTimed &&
    (nearest?.isTimed
      ? before.isAsked && !nearest.isAsked
      : before.title.length <= MAX_PART_LENGTH);
  const title = [isPart && before.title, nearest?.title].filter(Boolean).join(', ');
  return title
    .replace(/^'([^']+)'(?= |$)/, '$1')
    .replace(/(?<=^[^"]*)"(?=[^"]*$)/, '')
    .replace(LAST_EMOJI, '');
}
