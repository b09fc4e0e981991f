import { REFUSAL_STATUSES, type RefusalCode } from '#contracts/refusal';
import type { Cause } from '#contracts/words/causes';

export type ApiErrorCode = RefusalCode | 'unreachable' | 'unexpected';

const CODES_BY_STATUS = new Map(
  Object.entries(REFUSAL_STATUSES).map(([code, status]) => [String(status), code as RefusalCode]),
);

/** A request that did not succeed. The message is fit to show to the user. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly code: ApiErrorCode,
    message: string,
    /** 0 when no answer came. */
    readonly httpStatus = 0,
    readonly details?: unknown,
    readonly causes: Cause[] = [],
  ) {
    super(message);
  }

  /** The same request may well succeed a little later. */
  get isTransient(): boolean {
    return this.code === 'unreachable' || this.code === 'rate-limited' || this.httpStatus >= 500;
  }

  static async fromResponse(response: Response): Promise<ApiError> {
    // A proxy in front of the gateway may answer with a page of its own.
    const body: unknown = await response.json().catch(() => undefined);
    const { status, info, data, causes } = (body ?? {}) as {
      status?: string;
      info?: string;
      data?: unknown;
      causes?: Cause[];
    };
    return new ApiError(
      CODES_BY_STATUS.get(status ?? '') ?? 'unexpected',
      info ?? `The server answered with HTTP ${response.status}.`,
      response.status,
      data,
      causes,
    );
  }
}

export function hasCode(error: unknown, ...codes: ApiErrorCode[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}
