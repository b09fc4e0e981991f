import { z } from 'zod';
import { describeIssues } from '#contracts/refusal';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Something the operator must fix before Termwise can start. It is shown without a stack. */
export class StartError extends Error {
  override readonly name = 'StartError';
}

/** Each feature declares the settings it needs and reads them when it is constructed. */
export class Settings {
  constructor(
    private readonly environment: Environment,
    private readonly defaults: Environment = {},
  ) {}

  read<Shape extends z.ZodRawShape>(shape: Shape): z.output<z.ZodObject<Shape>> {
    const given = Object.entries(this.environment).filter(([, value]) => value !== '');
    const parsed = z.object(shape).safeParse(
      { ...this.defaults, ...Object.fromEntries(given) },
      {
        error: ({ input }) => (input === undefined ? 'must be set' : undefined),
      },
    );
    if (!parsed.success) throw new StartError(`Bad setting. ${describeIssues(parsed.error)}`);
    return parsed.data;
  }
}

const MIN_SECRET_LENGTH = 32;

export const setting = {
  integer: (min: number, max = Number.MAX_SAFE_INTEGER): z.ZodType<number> =>
    z.coerce.number({ error: 'must be a whole number' }).int().min(min).max(max),
  port: (): z.ZodType<number> => setting.integer(0, 65_535),
  flag: (): z.ZodType<boolean> => z.stringbool(),
  httpUrl: (): z.ZodType<string> => z.url({ protocol: /^https?$/ }),
  secret: (): z.ZodType<string> => z.string().min(MIN_SECRET_LENGTH),
  list: (): z.ZodType<string[]> =>
    z.string().transform((text) => text.split(',').map((part) => part.trim())),
};
