import { REPOSITORY } from './repository.js';

/** The artifact service. A name is taken once in a run, and only REST reaches across runs. */
export class Artifacts {
  /** Oldest first. */
  all = [];
  #lastId = 0;

  constructor(blobs) {
    this.blobs = blobs;
  }

  CreateArtifact({ name }, run, origin) {
    if (this.#named(name, run)) return { status: 409, json: { msg: 'an artifact with this name already exists' } };
    return { json: { ok: true, signed_upload_url: origin + this.add(name, run).blob.path } };
  }

  FinalizeArtifact({ name }, run) {
    return { json: { ok: true, artifact_id: String(this.#named(name, run).id) } };
  }

  ListArtifacts({ name_filter, id_filter }, run) {
    const artifacts = this.all
      .filter(
        ({ id, name, run: owner }) => owner === run && name === (name_filter ?? name) && id === Number(id_filter ?? id),
      )
      .map(({ id, name, blob }) => ({ database_id: String(id), name, size: String(blob.bytes.length) }));
    return { json: { artifacts } };
  }

  GetSignedArtifactURL({ name }, run, origin) {
    return { json: { signed_url: origin + this.#named(name, run).blob.path } };
  }

  DeleteArtifact({ name }, run) {
    const artifact = this.#named(name, run);
    this.all = this.all.filter((other) => other !== artifact);
    return { json: { ok: true, artifact_id: String(artifact.id) } };
  }

  add(name, run, bytes = Buffer.alloc(0)) {
    const artifact = { id: ++this.#lastId, name, run, blob: Object.assign(this.blobs.create(), { bytes }) };
    this.all.push(artifact);
    return artifact;
  }

  get packs() {
    return this.all.filter(({ name }) => name.endsWith('-pack.json.gz'));
  }

  get reports() {
    return this.all.filter(({ name }) => name.endsWith('-report.html'));
  }

  /** As REST gives them, newest first. */
  describe(name) {
    return this.all
      .filter((artifact) => artifact.name === name)
      .map(({ id, blob, run, expired = false }) => {
        const { sha, branch, repository } = run.event.head;
        const origin = { head_sha: sha, head_branch: branch, head_repository_id: repository.id };
        const workflow_run = { id: run.id, repository_id: REPOSITORY.id, ...origin };
        return { id, name, expired, size_in_bytes: blob.bytes.length, workflow_run };
      })
      .reverse();
  }

  #named(name, run) {
    return this.all.find((artifact) => artifact.name === name && artifact.run === run);
  }
}
