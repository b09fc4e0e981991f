import { randomInt } from 'node:crypto';

/**
 * Drawn, not counted. A counter goes back when the accounts are lost or restored from an older
 * backup than another service's data, and the next to register would then own somebody else's.
 * The range lies above every id that was once counted.
 */
export const newUserId = (): number => randomInt(2 ** 32, 2 ** 48);
