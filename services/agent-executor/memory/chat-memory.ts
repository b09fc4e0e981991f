import { Injectable } from '@nestjs/common';
import type { Statement } from '#contracts/conversation/memory';
import type { Run } from '../conversations/run';
import { normalised } from '../search/terms';
import { FORGET_ABOUT, FORGET_ALL, FORGET_THAT } from './cues';
import { MemoryStore } from './memory-store';
import { byWords } from './relevance';
import { statementsIn } from './statements';

/** What a chat message adds to memory or takes out of it. Code decides both, with any model or none. */
@Injectable()
export class ChatMemory {
  constructor(private readonly store: MemoryStore) {}

  async toRemember(message: string, userId: number): Promise<Statement[] | undefined> {
    const statements = statementsIn(message);
    return statements.length > 0 && (await this.store.isOn(userId)) ? statements : undefined;
  }

  /** Gives what is now forgotten, or `undefined` if the message means something else. */
  async forgetAsAsked(run: Run, userId: number): Promise<string[] | undefined> {
    const texts = await this.namedIn(run, userId);
    if (texts) await this.store.forget(userId, texts);
    return texts;
  }

  private async namedIn(run: Run, userId: number): Promise<string[] | undefined> {
    const request = normalised(run.request)
      .trim()
      .replace(/[\s.。!！]+$/, '');
    // After anything else, these words mean "never mind".
    if (FORGET_THAT.test(request)) return run.rememberedBefore?.map(({ text }) => text);
    if (FORGET_ALL.test(request)) return this.store.allTexts(userId);

    const subject = FORGET_ABOUT.exec(request)?.slice(1).find(Boolean);
    if (!subject) return undefined;
    const known = (await this.store.allTexts(userId)).map((text) => ({ text }));
    const [best] = byWords(subject, known);
    return best && [best.text];
  }
}
