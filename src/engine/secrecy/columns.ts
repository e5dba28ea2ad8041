/** What a `Secrecy` selects of its own rows, and of those that it inherits from. */
export const SECRET_ROW = { id: true, sequence: true, secretId: true } as const;
export const ITS_SECRET = { select: { secretId: true } } as const;
