import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readdir, rename, symlink } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { KalamosError, getErrorMessage } from '../../error.js';
import { readText, writeAtomically } from '../files/index.js';

export const COMMIT_PATTERN: RegExp = /^[0-9a-f]{40}$/;

/**
 * One model's directory in the Hugging Face cache, which Python's `huggingface_hub` shares:
 *
 *     blobs/ID                 file contents
 *     refs/REVISION            the commit hash that a branch or tag last resolved to
 *     snapshots/COMMIT/PATH    links to blobs
 */
export class ModelCache {
  constructor(readonly directory: string) {}

  getBlobPath(blobId: string): string {
    return join(this.directory, 'blobs', blobId);
  }

  getSnapshotPath(commit: string, path: string = ''): string {
    return join(this.directory, 'snapshots', commit, path);
  }

  /** The commit hash and cached files of `revision`, or undefined if it has no snapshot. */
  async findSnapshot(revision: string): Promise<{ commit: string; paths: string[] } | undefined> {
    const refPath = join(this.directory, 'refs', revision);
    const commit = existsSync(refPath) ? (await readText(refPath)).trim() : revision;
    const snapshotDirectory = this.getSnapshotPath(commit);
    if (!COMMIT_PATTERN.test(commit) || !existsSync(snapshotDirectory)) return undefined;
    const paths = await readdir(snapshotDirectory, { recursive: true });
    return { commit, paths: paths.map((path) => path.replaceAll(sep, '/')) };
  }

  async writeRef(revision: string, commit: string): Promise<void> {
    if (revision === commit || (await this.findSnapshot(revision))?.commit === commit) return;
    await writeAtomically(join(this.directory, 'refs', revision), commit);
  }

  async linkBlob(blobId: string, commit: string, path: string): Promise<void> {
    const [blobPath, linkPath] = [this.getBlobPath(blobId), this.getSnapshotPath(commit, path)];
    try {
      await mkdir(dirname(linkPath), { recursive: true });
      // The rename replaces a dangling or concurrently created link atomically.
      const temporaryPath = `${linkPath}.${randomUUID()}`;
      // Windows permits symbolic links only in developer mode.
      if (process.platform === 'win32') await link(blobPath, temporaryPath);
      else await symlink(relative(dirname(linkPath), blobPath), temporaryPath);
      await rename(temporaryPath, linkPath);
    } catch (cause) {
      throw new KalamosError('FILE_UNWRITABLE', `Cannot write ${linkPath}: ${getErrorMessage(cause)}`, { cause });
    }
  }
}
