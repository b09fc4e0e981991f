import { ANY_THING, isSortAlone, type Thing, thingsNamed, thingsOf } from '../names';
import { cue, without } from '../patterns';
import type { Request } from '../request';
import type { Setting } from '../setting';

/** Words that stand around a name, and are no part of it. */
const SMALL_WORDS = cue(
  `我们? 咱们? 你 老师 同学们 帮忙? ^能(?:不能)? 请 麻烦 把 将 给 的 了 吧 啊 呀 哦 哈 啦 嘛 呢 吗 也 都 各 还 就 又 再 才 刚[刚才]? 已经? 终于 总算 那个? 这[个门]? 原定于? 原来 一下 一次 全部 是 在 要 得 有 和 跟 比 说 被 离 距离?
  太[^,]{1,3}了 (?:[好很挺]|没那么)难 有点难 来着 先 搞 弄 可以 临时 全部? 估计 大概 应该 感觉 以后 今后 地点 教室 时间 截止(?:时间|日期)? ddl 通知 因故? 上(?=$|[^a-z一-龥]|[的了吧]) 去 做 写 背 看 学(?=[了完]|$) 复习(?=[了完]) 交`,
  `i, i'?m, i'?ve, i'?ll, we, we'?re, you, my, our, the, a, an, this, that, it, it'?s, that'?s, is, are, was, were, be, been, am, has, have, had, got, get, will, would, can, could, do, does,
  to, of, on, in, into, at, for, with, w/?, from, by, as, up, off, out, over, and, but, so, just, all, now, rn, already, finally, actually, really, also, too, please, pls, thanks, hey, hi, ok, okay, yay, lol, btw, ugh, omg, lmao, haha, smh, fyi, phew, thank (?:god|goodness), (?:un)?fortunately, sadly, literally, oh, oops, (?:good|bad) news, yeah, tho, turns,
  prof, professor, teacher, instructor, boss, manager, she, he, they, says?, said, deadline, due date, due, again, after all, anymore, gonna, going, whole, entire, officially, both, than (?:i |we )?(?:thought|expected|planned), apparently, thing, one, next, room, time, date`,
);

export interface Naming {
  /** The words that name something of the student's. */
  what?: string;
  things: Thing[];
  /** What else is said in the same breath. */
  unread: string[];
}

/** Finds a name in a shape whose cue words are blanked. A name must be all of a run of unknown words. */
export function namingIn(shape: string, kinds: Thing['kind'][], setting: Setting): Naming {
  // A name may hold small words itself, as 中国近现代史纲要 does.
  const [whole = ''] = thingsOf(setting)
    .flatMap(({ kind, wording: { text } }) =>
      kinds.includes(kind) && shape.includes(text) ? text : [],
    )
    .sort((a, b) => b.length - a.length);
  const bare = (words: string): string =>
    words
      .split(whole || '\0')
      .map((part) => without(SMALL_WORDS, part))
      .join(whole);
  const breaths = without(/'s\b/, bare(shape))
    .split(/[,;。!?:]|\.(?: |$)|(?<=\p{Script=Han}) (?=\p{Script=Han})/u)
    .map((breath) =>
      breath
        .split(/[TLR_]+|[()【】"“”+&]/)
        .map((run) => run.trim())
        .filter(Boolean),
    );

  const found = breaths
    .flatMap((runs) => [runs.join(' '), ...runs].map((what) => ({ what, runs })))
    .sort(
      (a, b) =>
        Number(isSortAlone(a.what)) - Number(isSortAlone(b.what)) || b.what.length - a.what.length,
    )
    .map(({ what, runs }) => ({
      what,
      things: what ? thingsNamed(what, kinds, setting) : [],
      unread: runs.filter((run) => !what.includes(run)),
    }));
  return found.find(({ things }) => things.length > 0) ?? { things: [], unread: breaths.flat() };
}

/** Also finds a list, as in "the essay and the lab report are done", unless each has its own time. */
export function namesIn(shape: string, kinds: Thing['kind'][], setting: Setting): Naming {
  const naming = namingIn(shape, kinds, setting);
  const { what, unread } = naming;
  if (!what || !/和|、|\band\b/.test(shape) || /T[^T]+T/.test(shape)) return naming;
  const names = [what, ...unread].sort((a, b) => shape.indexOf(a) - shape.indexOf(b));
  const named = names.map((name) => thingsNamed(name, kinds, setting));
  return named.every((things) => things.length > 0)
    ? { what: names.join(' and '), things: named.flat(), unread: [] }
    : naming;
}

/** What a change is about, once its cue words are blanked. */
export function nameToChange(
  shape: string,
  cues: RegExp[],
  setting: Setting,
  before?: Request,
): Naming {
  const naming = namesIn(without(cues, shape), ANY_THING, setting);
  // To change one of two courses that are named is to do half of what was asked.
  const isOther = (run: string): boolean =>
    thingsNamed(run, ['course'], setting).some(
      ({ name }) => !naming.things[0]?.name.includes(name),
    );
  if (naming.unread.some(isOther)) return { things: [], unread: naming.unread };
  // "Move it to Friday" speaks of what was named last.
  const isPronoun = !naming.what && naming.unread.length === 0 && before?.kind === 'find';
  return isPronoun ? { ...naming, what: before.what } : naming;
}
