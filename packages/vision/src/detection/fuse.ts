import { sum } from '@kalamos/core/statistics';
import type { Box } from '../images/image.js';
import { computeIou, SpatialIndex } from './boxes.js';
import type { Candidate } from './scan.js';

/** Candidates that overlap by more than this IoU are the same letter. */
const MERGE_IOU = 0.4;

interface Cluster {
  /** The box of the member with the highest score. */
  box: Box;
  /** At most one for each scan, in descending order of score. */
  members: Map<number, Candidate>;
}

function averageCandidates(members: readonly Candidate[], voteCount: number): Candidate {
  const scoreSum = sum(members.map(({ score }) => score));
  const average = (getValue: (member: Candidate) => number): number =>
    sum(members.map((member) => member.score * getValue(member))) / scoreSum;
  const [x, y, width, height] = (['x', 'y', 'width', 'height'] as const).map((key) => average(({ box }) => box[key]));
  return {
    box: { x, y, width, height },
    score: sum(members.slice(0, voteCount).map(({ score }) => score)) / voteCount,
    probabilities: members[0].probabilities.map((_, index) => average(({ probabilities }) => probabilities[index])),
  };
}

/**
 * Weighted box fusion (Solovyev et al. 2021) of several scans of one image. A letter's score is the mean of its
 * `voteCount` highest scores, so a candidate that fewer scans find is suppressed.
 */
export function fuseScans(scans: readonly (readonly Candidate[])[], voteCount: number): Candidate[] {
  const ranked = scans
    .flatMap((candidates, scanIndex) => candidates.map((candidate) => ({ candidate, scanIndex })))
    .sort((first, second) => second.candidate.score - first.candidate.score);
  const clusters: Cluster[] = [];
  const index = new SpatialIndex<Cluster>(
    ranked.reduce((max, { candidate }) => Math.max(max, candidate.box.height / 2), 1),
  );
  for (const { candidate, scanIndex } of ranked) {
    let [cluster, maxIou]: [Cluster | undefined, number] = [undefined, MERGE_IOU];
    for (const neighbor of index.findNear(candidate.box)) {
      const iou = computeIou(neighbor.box, candidate.box);
      if (iou > maxIou) [cluster, maxIou] = [neighbor, iou];
    }
    if (!cluster) {
      cluster = { box: candidate.box, members: new Map() };
      clusters.push(cluster);
      index.add(cluster);
    }
    cluster.members.getOrInsert(scanIndex, candidate);
  }
  return clusters.map(({ members }) => averageCandidates([...members.values()], voteCount));
}
