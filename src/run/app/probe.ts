/** What a proxy, or a server that is still starting, says. Any other answer, even a 500, is for the tests to judge. */
const NOT_READY = [502, 503, 504];

const REASONS: Record<string, string> = {
  ECONNREFUSED: 'connection refused',
  ENOTFOUND: 'no such host',
  ABORT_ERR: 'no reply',
};

/** Asks once. Undefined means that the app is ready. */
export async function whyNotReady(
  address: string,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<string | undefined> {
  const url = new URL(address);
  const { get } = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
  // The certificate is the browser's to judge, so this request carries no credentials.
  url.username = url.password = '';
  return new Promise((resolve) => {
    const request = get(url, { agent: false, rejectUnauthorized: false, timeout: timeoutMs, signal });
    const finish = (reason?: string): void => {
      resolve(reason);
      request.destroy();
    };
    request.on('response', ({ statusCode = 0 }) =>
      finish(NOT_READY.includes(statusCode) ? `status ${statusCode}` : undefined),
    );
    request.on('timeout', () => finish('no reply'));
    request.on('error', ({ code = '', message }: NodeJS.ErrnoException) => finish(REASONS[code] ?? (message || code)));
  });
}
