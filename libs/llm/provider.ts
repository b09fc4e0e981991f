import { z } from 'zod';
import type { Endpoint } from '#contracts/conversation/model-setup';
import { setting, type Settings } from '#platform/settings';
import { THINKING_STYLES } from './dialect';
import type { Model } from './model';
import { DEFAULT_TUNING, OpenAiModel, type Tuning } from './openai-model';

const MAX_TIMER_MS = 86_400_000;

const jsonObject = z
  .string()
  .transform((text): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  })
  .pipe(z.record(z.string(), z.unknown(), { error: 'must be a JSON object' }));

export const endpointSettings = {
  OPENAI_BASE_URL: setting.httpUrl().default('https://api.openai.com/v1'),
  OPENAI_API_KEY: z
    .string()
    .trim()
    .regex(/^[!-~]*$/, 'must have no spaces or non-ASCII characters')
    .optional(),
};

const providerSettings = {
  ...endpointSettings,
  OPENAI_MODEL: z.string().trim().optional(),
  OPENAI_STRATEGIST_MODEL: z.string().trim().optional(),
  OPENAI_SMALL_MODEL: setting.flag().optional(),
  OPENAI_EXTRA_BODY: jsonObject.default({}),
  OPENAI_THINKING_STYLE: z.enum(THINKING_STYLES).optional(),
  OPENAI_SEND_REASONING: setting.flag().optional(),
  MODEL_FIRST_TOKEN_MS: setting.integer(1, MAX_TIMER_MS).default(DEFAULT_TUNING.firstTokenMs),
  MODEL_IDLE_MS: setting.integer(1, MAX_TIMER_MS).default(DEFAULT_TUNING.idleMs),
  MODEL_REPLY_MS: setting.integer(1, MAX_TIMER_MS).default(DEFAULT_TUNING.replyMs),
};

/** What the settings say of the model's endpoint and of how to talk to it. */
export class Provider {
  /** Absent if the settings name no model. */
  readonly configured: Endpoint | undefined;
  private readonly tuning: Tuning;

  constructor(settings: Settings) {
    const given = settings.read(providerSettings);
    this.configured = given.OPENAI_MODEL
      ? {
          baseUrl: given.OPENAI_BASE_URL,
          apiKey: given.OPENAI_API_KEY,
          model: given.OPENAI_MODEL,
          strategistModel: given.OPENAI_STRATEGIST_MODEL,
          isSmall: given.OPENAI_SMALL_MODEL,
        }
      : undefined;
    this.tuning = {
      ...DEFAULT_TUNING,
      extraBody: given.OPENAI_EXTRA_BODY,
      thinkingStyle: given.OPENAI_THINKING_STYLE,
      sendsReasoning: given.OPENAI_SEND_REASONING,
      firstTokenMs: given.MODEL_FIRST_TOKEN_MS,
      idleMs: given.MODEL_IDLE_MS,
      replyMs: given.MODEL_REPLY_MS,
    };
  }

  at(endpoint: Endpoint): Model {
    return new OpenAiModel(endpoint, this.tuning);
  }
}
