import { WorkerContext } from '../threads/worker-context.js';
import { onParentMessage } from '../threads/worker-port.js';
import { growTrees } from './grow-trees.js';
import type { TrainingRequest } from './parallel-training.js';

onParentMessage<TrainingRequest>(({ job, rank, memory }, reply) => {
  for (const tree of growTrees(job, new WorkerContext(rank, memory))) reply(tree);
  reply(null);
});
