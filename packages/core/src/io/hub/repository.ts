/** The files of a pretrained model, in a local directory or on the hub. */
export interface ModelRepository {
  /** The directory or hub id, for messages. */
  name: string;
  /** Changes whenever the files do: the hub's commit hash, or a digest of a directory's listing. */
  revision: string;
  /** Relative, with forward slashes. */
  paths: ReadonlySet<string>;
  /** Reads one of `paths`, downloading it first if necessary. */
  readFile(path: string): Promise<Uint8Array>;
}
