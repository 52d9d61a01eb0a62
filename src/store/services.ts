import { type Api, connect, statusOf } from '../github/api.ts';
import type { Context } from '../github/context.ts';
import type { Courier } from './courier.ts';
import { type Claim, type Failed, Patience } from './patience.ts';

/** GitHub's cache, artifact and REST services, as one job reaches them. No call through here throws or hangs. */
export class Services {
  readonly context: Context;
  readonly patience = new Patience();
  readonly #courier: Courier;
  readonly #token: string;

  constructor(context: Context, token: string, courier: Courier) {
    this.context = context;
    this.#courier = courier;
    this.#token = token;
  }

  /** Loads a client. That is work for this machine, so it does not count against the services. */
  async prepare(client: 'cache' | 'artifact' | 'rest'): Promise<void> {
    // A client that cannot be loaded is reported by the call that needs it.
    await (client === 'rest' ? this.#connect() : this.#courier.run('load', client)).catch(() => {});
  }

  async transfer<T>(client: 'cache' | 'artifact', task: string, work: (courier: Courier) => Promise<T>, claim?: Claim) {
    await this.prepare(client);
    return this.patience.attempt(task, () => work(this.#courier), claim);
  }

  /** `permission` is what the workflow must grant for this. */
  async rest<T>(task: string, permission: string, work: (api: Api) => Promise<T>): Promise<T | Failed> {
    await this.prepare('rest');
    return this.patience.attempt(task, async () => {
      try {
        return await work(await this.#connect());
      } catch (error) {
        if (statusOf(error) !== 403 || /rate limit/i.test(String(error))) throw error;
        throw new Error(`the token was refused. Give the job the permission "${permission}"`);
      }
    });
  }

  /** What the artifact client needs to reach another run's artifacts. */
  findBy(workflowRunId: number) {
    const [repositoryOwner = '', repositoryName = ''] = this.context.repository.split('/');
    return { token: this.#token, workflowRunId, repositoryOwner, repositoryName };
  }

  #connect(): Promise<Api> {
    return connect(this.#token, this.context.repository);
  }
}
