/** What a reply names as its model when the built-in interpreter gave it. */
export const BUILT_IN_MODEL = 'built-in-interpreter';
