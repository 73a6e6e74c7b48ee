// YOLO datasets: one text file per image, with the line `class x_center y_center width height` for each box, in
// fractions of the image's size.
import { dirname, join, parse, resolve } from 'node:path';
import { getErrorMessage, KalamosError } from '@kalamos/core';
import { readText } from '@kalamos/core/internal/files';
import { z } from 'zod';
import { getImageFormat } from '../../images/formats.js';
import type { Box } from '../../images/image.js';
import { createFileFinder, listPaths } from '../file-system.js';
import { createSkipWarning, type Annotations } from './annotations.js';

/** Where Ultralytics, LabelImg and Darknet keep the class names. */
const CLASS_NAME_FILES = ['data.yaml', 'dataset.yaml', 'classes.txt', 'obj.names', 'classes.names'];
const DATASET_CONFIG = z.object({
  names: z.union([z.array(z.coerce.string()), z.record(z.string(), z.coerce.string())]),
});
const FIRST_LINE_OF_LABELS = /^\s*\d+(?:\.0+)?(?:[ \t]+[-+.\de]+){4,}[ \t]*(?:[\r\n]|$)/i;
/** Exporters do not always clip boxes to the image; a value beyond this is in pixels. */
const MAX_COORDINATE = 1.5;

type ClassNames = Readonly<Record<number, string | undefined>>;

async function readClassNames(path: string): Promise<ClassNames> {
  const text = await readText(path);
  if (!/\.ya?ml$/i.test(path)) return text.split(/\r\n?|\n/).map((name) => name.trim() || undefined);
  const { parse: parseYaml } = await import('yaml');
  try {
    return DATASET_CONFIG.parse(parseYaml(text, { logLevel: 'error' })).names;
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? 'expected the list of classes under "names"' : getErrorMessage(cause);
    throw new KalamosError('INVALID_INPUT', `${path} is not a YOLO dataset configuration: ${reason}.`, { cause });
  }
}

/** Searches the directory of the label files, its parent, and the two directories above a `labels` directory. */
async function findClassNames(labelDirectory: string): Promise<ClassNames | undefined> {
  const findFile = createFileFinder();
  const splitDirectory = resolve(labelDirectory).replace(/^(.*)[\\/]labels(?:[\\/].*)?$/, '$1');
  for (const directory of [labelDirectory, dirname(resolve(labelDirectory)), splitDirectory, dirname(splitDirectory)]) {
    for (const name of CLASS_NAME_FILES) {
      const path = await findFile(directory, name);
      if (path) return readClassNames(path);
    }
  }
  return undefined;
}

/** Accepts a box with an optional confidence, or the vertices of a polygon or an oriented box. */
function parseBox(values: readonly number[]): Box | undefined {
  if (!values.every((value) => Math.abs(value) <= MAX_COORDINATE)) return undefined;
  if (values.length === 4 || values.length === 5) {
    const [centerX, centerY, width, height] = values;
    return { x: centerX - width / 2, y: centerY - height / 2, width, height };
  }
  if (values.length < 6 || values.length % 2 === 1) return undefined;
  const [xs, ys] = [0, 1].map((axis) => values.filter((_, index) => index % 2 === axis));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** Appends the boxes of one label file. Without `classNames`, the label is the class index. */
function appendLabelFile(
  { path, records, warnings }: Annotations,
  text: string,
  { file, locationPrefix, classNames }: { file: string; locationPrefix: string; classNames?: ClassNames },
): void {
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === '') continue;
    const location = `${locationPrefix}line ${index + 1}`;
    const [classIndex, ...values] = line.trim().split(/\s+/).map(Number);
    const [box, label] = [parseBox(values), classNames ? classNames[classIndex] : String(classIndex)];
    if (!box || !Number.isInteger(classIndex)) {
      warnings.push(createSkipWarning(path, location, 'expected a class index and coordinates from 0 to 1'));
    } else if (label === undefined) warnings.push(createSkipWarning(path, location, `class ${classIndex} has no name`));
    else records.push({ location, cells: [label.normalize('NFC')], file, region: { box, frame: 'normalized' } });
  }
}

/** Reads the label file of one image. Returns `undefined` if the file has other content. */
export async function readYoloFile(path: string): Promise<Annotations | undefined> {
  const text = await readText(path);
  if (text.trim() !== '' && !FIRST_LINE_OF_LABELS.test(text)) return undefined;
  const annotations: Annotations = {
    path,
    directory: dirname(path),
    hasFiles: false,
    columns: ['label'],
    records: [],
    warnings: [],
  };
  appendLabelFile(annotations, text, { file: '', locationPrefix: '', classNames: await findClassNames(dirname(path)) });
  return annotations;
}

/** Pairs each image with its label file, which lies beside it or under `labels/` in place of `images/`. */
function pairLabelFiles(paths: readonly string[]): { file: string; labelFile?: string }[] {
  const textFiles = new Set(paths.filter((path) => path.endsWith('.txt')));
  if (textFiles.size === 0) return [];
  return paths.filter(getImageFormat).map((file) => {
    const sidecar = `${file.slice(0, -parse(file).ext.length)}.txt`;
    const candidates = [sidecar.replace(/^(.*\/|)images\//, '$1labels/'), sidecar];
    return { file, labelFile: candidates.find((candidate) => textFiles.has(candidate)) };
  });
}

/** Whether the first non-empty text file that belongs to an image among `paths` holds YOLO labels. */
export async function isYoloDataset(directory: string, paths: readonly string[]): Promise<boolean> {
  for (const { labelFile } of pairLabelFiles(paths)) {
    const text = labelFile ? await readText(join(directory, labelFile)).catch(() => '') : '';
    if (text.trim() !== '') return FIRST_LINE_OF_LABELS.test(text);
  }
  return false;
}

/** Reads all images below `directory` that have a label file. `configPath` is the dataset's YAML file, if known. */
export async function readYoloDataset(directory: string, configPath?: string): Promise<Annotations> {
  const path = configPath ?? directory;
  const pairs = pairLabelFiles(await listPaths(directory));
  const firstLabelFile = pairs.find(({ labelFile }) => labelFile)?.labelFile;
  if (!firstLabelFile) {
    throw new KalamosError('INVALID_INPUT', `${directory} has no YOLO label file beside an image or under labels/.`);
  }
  const classNames = await (configPath
    ? readClassNames(configPath)
    : findClassNames(dirname(join(directory, firstLabelFile))));
  const annotations: Annotations = { path, directory, hasFiles: true, columns: ['label'], records: [], warnings: [] };
  for (const { file, labelFile } of pairs) {
    if (!labelFile) annotations.warnings.push(createSkipWarning(path, file, 'the image has no label file'));
    else
      appendLabelFile(annotations, await readText(join(directory, labelFile)), {
        file,
        locationPrefix: `${labelFile}, `,
        classNames,
      });
  }
  return annotations;
}
