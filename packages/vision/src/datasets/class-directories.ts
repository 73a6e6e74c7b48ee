import { join } from 'node:path';
import { parseDate, type DateRange } from '@kalamos/core';
import { attachWarnings, type ReadResult } from '@kalamos/core/internal';
import { createNameCanonicalizer } from '@kalamos/core/tables';
import { getImageFormat } from '../images/formats.js';
import type { ImageSample } from './sample.js';
import { createLabelCanonicalizer } from './label-matching.js';

const UNSUPPORTED_IMAGE_FILE = /\.(?:bmp|gif|jp2|j2k|jxl|hei[cf]|avif|p[bgp]m|psd|pdf|svg|dng)$/i;

/** Returns the date of each label if all are dates. A number below 100 may be a class or a century, so it is not one. */
function parseLabelDates(labels: readonly string[]): Map<string, DateRange> | undefined {
  if (labels.some((label) => /^-?\d\d?$/.test(label))) return undefined;
  try {
    return new Map(labels.map((label) => [label, parseDate(label.replaceAll('_', ' '))]));
  } catch {
    return undefined;
  }
}

/** Reads the `paths` below `directory` as `image`, `label/image`, `label/group/image` or `label/synthetic/image`. */
export function readClassDirectories(directory: string, paths: readonly string[]): ReadResult<ImageSample<string>> {
  const [canonicalizeLabel, canonicalizeGroup] = [createLabelCanonicalizer(), createNameCanonicalizer()];
  const samples = paths.filter(getImageFormat).map((path) => {
    const [label, group] = path.normalize('NFC').split('/').slice(0, -1);
    const sample: ImageSample<string> = { image: join(directory, path) };
    if (label) sample.label = canonicalizeLabel(label);
    if (group?.toLowerCase() === 'synthetic') sample.synthetic = true;
    else if (group) sample.group = canonicalizeGroup(group);
    return sample;
  });
  const dates = parseLabelDates([...new Set(samples.flatMap(({ label }) => label ?? []))]);
  for (const sample of samples) if (dates && sample.label) sample.date = dates.get(sample.label);
  const warnings = paths
    .filter((path) => UNSUPPORTED_IMAGE_FILE.test(path))
    .map((path) => ({
      location: join(directory, path),
      message: 'Skipped: the format is not JPEG, PNG, TIFF or WebP.',
    }));
  return attachWarnings(samples, warnings);
}
