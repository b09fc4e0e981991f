import { promisify } from 'node:util';
import { json, raw, type Request, type Response } from 'express';
import { Refusal } from '#contracts/refusal';
import { yieldToRequests } from '#platform/yield-if-busy';
import { bodyTooLarge } from './route';
import { checkStorable } from './storable';

const MAX_JSON_BYTES = 1024 * 1024;
const MAX_BYTES_IN_ONE_TURN = 64 * 1024;
const anyType = (): boolean => true;
const readJson = promisify(json({ type: anyType, limit: MAX_JSON_BYTES }));

/** Sets `request.body`: to the bytes where a route takes a file, and otherwise to the JSON. */
export async function readBody(
  request: Request,
  response: Response,
  maxFileBytes?: number,
): Promise<void> {
  const read = maxFileBytes ? promisify(raw({ type: anyType, limit: maxFileBytes })) : readJson;
  try {
    await read(request, response);
  } catch (error) {
    const { type, message } = error as { type?: string; message: string };
    if (type === 'entity.too.large') throw bodyTooLarge(maxFileBytes ?? MAX_JSON_BYTES);
    throw new Refusal('invalid-input', `The body cannot be read: ${message}`);
  }
  if (maxFileBytes) return;
  // Parsing a large body, checking it and validating it each take a turn of their own.
  const isLarge = Number(request.get('content-length') ?? Infinity) > MAX_BYTES_IN_ONE_TURN;
  if (isLarge) await yieldToRequests();
  checkStorable(request.body);
  if (isLarge) await yieldToRequests();
}
