import type { Settings } from '#platform/settings';
import type { Model } from './model';
import { Provider } from './provider';

/** The model that the settings name, if any. `name` picks another on the same endpoint. */
export function configuredModel(settings: Settings, name?: string): Model | undefined {
  const provider = new Provider(settings);
  const model = name ?? provider.configured?.model;
  return model === undefined ? undefined : provider.named(model);
}
