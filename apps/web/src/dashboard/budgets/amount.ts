export const AMOUNT = { type: 'number', min: 0, step: 'any' } as const;
