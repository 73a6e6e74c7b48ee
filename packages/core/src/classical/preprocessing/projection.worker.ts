import { serveRowQueue } from '../threads/row-queue.js';
import { PROJECTION_KERNEL } from './projection-kernel.js';

serveRowQueue(PROJECTION_KERNEL);
