export const LATE = Symbol('late');

/** The first of the promises to settle, or `LATE`. */
export async function within<Result>(mostMs: number, ...promises: Promise<Result>[]): Promise<Result | typeof LATE> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<typeof LATE>((ring) => {
    timer = setTimeout(ring, mostMs, LATE);
  });
  try {
    return await Promise.race([...promises, late]);
  } finally {
    clearTimeout(timer);
  }
}
