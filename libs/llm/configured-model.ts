import { z } from 'zod';
import { setting, type Settings } from '#platform/settings';
import type { Model } from './model';
import { OpenAiModel } from './openai-model';

const endpointSettings = {
  OPENAI_BASE_URL: setting.httpUrl().optional(),
  /** Local servers need no key, but the SDK insists on one. */
  OPENAI_API_KEY: z.string().default('none'),
  OPENAI_MODEL: z.string().optional(),
};

/** The model that the settings name, if any. `name` picks another on the same endpoint. */
export function configuredModel(settings: Settings, name?: string): Model | undefined {
  const given = settings.read(endpointSettings);
  const model = name ?? given.OPENAI_MODEL;
  if (model === undefined) return undefined;
  return new OpenAiModel({ baseUrl: given.OPENAI_BASE_URL, apiKey: given.OPENAI_API_KEY, model });
}
