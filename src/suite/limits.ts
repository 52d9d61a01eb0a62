export const LIMITS = { fileBytes: 1024 * 1024, steps: 500, importDepth: 10, tests: 10_000 } as const;
