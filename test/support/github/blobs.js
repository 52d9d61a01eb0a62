/** The part of Azure's blob storage that the cache and artifact clients use. */
export class Blobs {
  #blobs = [];

  create() {
    const blob = { path: `/blob/store/${this.#blobs.length}`, bytes: Buffer.alloc(0), blocks: new Map() };
    this.#blobs.push(blob);
    return blob;
  }

  answer({ method, path, query, body }) {
    const blob = this.#blobs.find((candidate) => candidate.path === path);
    if (method === 'GET') return { body: blob.bytes, headers: { 'content-length': blob.bytes.length } };
    if (query.comp === 'block') blob.blocks.set(query.blockid, body);
    else if (query.comp !== 'blocklist') blob.bytes = body;
    else {
      const ids = Array.from(String(body).matchAll(/<Latest>(.*?)</g), ([, id]) => id);
      blob.bytes = Buffer.concat(ids.map((id) => blob.blocks.get(id)));
    }
    return { status: 201 };
  }
}
