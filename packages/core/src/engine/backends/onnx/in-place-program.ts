import type { NumericArray } from '../../../array/index.js';
import { mapValues } from '../../../internal/index.js';
import type { GetFeed } from '../../backend.js';
import { SENTINEL_OUTPUT, type NativeRuntime } from './runtime/index.js';
import { encodeSubgraph, type Subgraph } from './subgraph.js';

/** A subgraph that writes its roots into existing arrays. */
export interface InPlaceProgram {
  readonly operatorCount: number;
  /** `targets` has one array for each root. */
  run(getFeed: GetFeed, targets: readonly NumericArray[]): Promise<void>;
  release(): Promise<void>;
}

export async function compileInPlace(runtime: NativeRuntime, subgraph: Subgraph): Promise<InPlaceProgram> {
  const { model, inputs, outputNames, operatorCount } = await encodeSubgraph({
    ...subgraph,
    sentinelOutput: SENTINEL_OUTPUT,
  });
  const session = await runtime.load(model);
  return {
    operatorCount,
    run: (getFeed, targets) =>
      session.runInto(
        mapValues(inputs, getFeed),
        Object.fromEntries(outputNames.map((name, index) => [name, targets[index]])),
      ),
    release: () => session.release(),
  };
}
