// src/action/main.ts
import { fileURLToPath } from "node:url";

// src/store/courier.ts
import { fork } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
var AS_COURIER = "--courier";
var Courier = class {
  #folder;
  #process;
  #waiting = /* @__PURE__ */ new Map();
  #lastId = 0;
  constructor(program, env) {
    const temp = env.RUNNER_TEMP || tmpdir();
    mkdirSync(temp, { recursive: true });
    this.#folder = realpathSync(mkdtempSync(join(temp, "rote-")));
    this.#process = fork(program, [AS_COURIER], {
      cwd: this.#folder,
      env: { ...env, GITHUB_WORKSPACE: this.#folder, RUNNER_TEMP: this.#folder },
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      serialization: "advanced"
    });
    this.#process.on("message", (reply) => this.#waiting.get(reply.id)?.(reply));
    for (const event of ["exit", "error"]) this.#process.on(event, () => this.#abandon());
  }
  run(errand, ...args) {
    const request = { id: ++this.#lastId, errand, args };
    return new Promise((resolve, reject) => {
      this.#waiting.set(request.id, ({ value, error }) => {
        this.#waiting.delete(request.id);
        if (error === void 0) resolve(value);
        else reject(new Error(error));
      });
      this.#process.send(request);
    });
  }
  async dismiss() {
    this.#process.kill("SIGKILL");
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {
    });
  }
  #abandon() {
    for (const [id, settle] of this.#waiting) settle({ id, error: "the client stopped" });
  }
};

// src/action/main.ts
if (process.argv.includes(AS_COURIER)) {
  (await import("./lazy-store-courier-process.js")).serveErrands();
} else {
  const cancellation = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cancellation.abort());
  const courier = new Courier(fileURLToPath(import.meta.url), process.env);
  courier.run("load", "cache").catch(() => {
  });
  const { runStep } = await import("./lazy-action-step.js");
  const code = await runStep(courier, cancellation.signal);
  await courier.dismiss();
  process.stdout.write("", () => process.exit(code));
}
