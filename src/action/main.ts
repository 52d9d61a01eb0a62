import { fileURLToPath } from 'node:url';
import { AS_COURIER, Courier } from '../store/courier.ts';

if (process.argv.includes(AS_COURIER)) {
  (await import('../store/courier-process.ts')).serveErrands();
} else {
  const cancellation = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => cancellation.abort());

  // The courier starts first, so that it loads the cache client while this process loads the rest.
  const courier = new Courier(fileURLToPath(import.meta.url), process.env);
  courier.run('load', 'cache').catch(() => {});
  const { runStep } = await import('./step.ts');
  const code = await runStep(courier, cancellation.signal);
  await courier.dismiss();
  // A request that was given up on would keep the process alive.
  process.stdout.write('', () => process.exit(code));
}
