import { serveRowQueue } from '../threads/row-queue.js';
import { TRAVERSAL_KERNEL } from './traverse.js';

serveRowQueue(TRAVERSAL_KERNEL);
