import assert from 'node:assert/strict';
import { loadGenerator } from '@kalamos/gan';

const generator = await loadGenerator();
assert.equal(generator.labels.length, 24);
const [first, second] = await generator.sample({ label: 'Psi', count: 2, seed: 1 });
assert.equal(Math.max(...first.shape), generator.size);
assert.notDeepEqual(first.data, second.data);
assert.ok(new Set(first.data).size > 20, 'A letter has many shades');
// @ts-expect-error An image is an ndarray.
assert.equal(first.width, undefined);
