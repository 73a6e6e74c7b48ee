import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeTemporaryFile, writeTemporaryFiles } from '../../../../../test/support/files.js';
import { encodeRowImage } from '../fixtures/photographs.js';
import { readImageSet } from '../read-image-set.js';
import { readAnnotations } from './read-annotations.js';

const photographs = { 'a.png': await encodeRowImage(), 'b.png': await encodeRowImage(100) };

/** Returns `label width×height@top` for each crop. The top rows of b.png count from 100. */
async function readCrops(files, name, options) {
  const samples = await readImageSet(join(await writeTemporaryFiles(files), name), options);
  const crops = samples.map(({ label, image }) => `${label} ${image.shape[1]}×${image.shape[0]}@${image.get(0, 0)}`);
  return {
    crops,
    samples,
    warnings: samples.warnings.map(
      ({ location, message }) => `${location.split(', ').slice(1).join(', ')}: ${message}`,
    ),
  };
}

const readBoxes = async (table, options = {}) =>
  (await readAnnotations(await writeTemporaryFile('boxes.csv', table), options)).records.map(
    ({ region }) => region.box,
  );

describe('box tables', () => {
  test('every column convention gives the same box', async () => {
    const conventions = {
      'x,y,w,h': ({ x, y, width, height }) => [x, y, width, height],
      'Left,Top,Right,Bottom': ({ x, y, width, height }) => [x, y, x + width, y + height],
      'width,height,xmin,ymin,xmax,ymax': ({ x, y, width, height }) => [900, 700, x, y, x + width, y + height],
      'x0,y0,x1,y1': ({ x, y, width, height }) => [x, y, x + width, y + height],
      'x1,y1,x2,y2': ({ x, y, width, height }) => [x, y, x + width, y + height],
      'x1,y1,width,height': ({ x, y, width, height }) => [x, y, width, height],
      'x_center,y_center,width,height': ({ x, y, width, height }) => [x + width / 2, y + height / 2, width, height],
      'bbox_x,bbox_y,bbox_width,bbox_height': ({ x, y, width, height }) => [x, y, width, height],
      'X,Y,BX,BY,Width,Height': ({ x, y, width, height }) => [x + 0.7, y + 0.4, x, y, width, height],
    };
    const length = fc.integer({ min: 1, max: 500 });
    const boxes = fc.record({ x: fc.nat(5000), y: fc.nat(5000), width: length, height: length });
    const checkBox = async (box) => {
      for (const [header, toCells] of Object.entries(conventions)) {
        expect(await readBoxes(`${header}\n${toCells(box)}`), header).toEqual([{ ...box }]);
      }
    };
    await fc.assert(fc.asyncProperty(boxes, checkBox), { seed: 1, numRuns: 8 });
  });

  test('reads decimal commas and exponents, but not an ambiguous comma', async () => {
    expect(await readBoxes('x;y;w;h\n5,5;1.0E+01;12;8')).toEqual([{ x: 5.5, y: 10, width: 12, height: 8 }]);
    await expect(readBoxes('x;y;w;h\n1,263;1;5;5')).rejects.toThrow('row 2: x is "1,263"');
  });

  test('scales fractions to the image, and asks what x and y mean', async () => {
    const createFiles = (header) => ({ ...photographs, 'set.csv': `file,class,${header}\na.png,Eta,0.5,0.4,0.1,0.2` });
    await expect(readCrops(createFiles('x,y,w,h'), 'set.csv')).rejects.toThrow('boxFormat');
    expect((await readCrops(createFiles('x,y,w,h'), 'set.csv', { boxFormat: 'xywh' })).crops).toEqual(['Eta 20×20@40']);
    expect((await readCrops(createFiles('x,y,w,h'), 'set.csv', { boxFormat: 'cxcywh' })).crops).toEqual([
      'Eta 20×20@30',
    ]);
    expect((await readCrops(createFiles('cx,cy,w,h'), 'set.csv')).crops).toEqual(['Eta 20×20@30']);
  });

  test.each([
    'Total,15,30,22,14',
    ',15,30,22,14',
    'SUM,15,30,22,14',
    'Gesamt:,,,22,14',
    'Alpha Total,1,1,1,1',
    'Mean,7.5,15,11,7',
    'Min,5,10,10,6',
    'Count,2,,,',
    ',Total,2,,',
    'Eta,,,,',
    'Eta,4,4,0,9',
  ])('skips and reports the row %j', async (row) => {
    const path = await writeTemporaryFile('boxes.csv', `sign,x,y,w,h\nAlpha,5,10,12,8\nBeta,10,20,10,6\n${row}`);
    const { records, warnings } = await readAnnotations(path, {});
    expect([records.length, warnings.map(({ location }) => location)]).toEqual([2, [`${path}, row 4`]]);
  });

  test('keeps signs that are spelled like summaries, and duplicate boxes', async () => {
    expect(await readBoxes('sign,x,y,w,h\nKA,5,10,12,8\nKA,5,10,12,8\nSUM,30,10,9,8\nMIN,50,10,9,8')).toHaveLength(4);
  });
});

describe('ImageJ', () => {
  const header = ' ,Label,X,Y,BX,BY,Width,Height';

  test('takes the image and the class from Label, and skips the summary', async () => {
    const summary = ['Mean', 'SD', 'Min', 'Max'].map((name, index) => `${index + 3},${name},1.5,1.5,2.5,2.5,3.5,3.5`);
    const rows = [header, '1,a.png:Alpha,11.2,14.1,5,10,12,8', '2,b.png:0024-0011,11.2,24.1,5,20,12,8', ...summary];
    const { crops, warnings } = await readCrops({ ...photographs, 'Results.csv': rows.join('\n') }, 'Results.csv');
    expect([crops, warnings.length]).toEqual([['Alpha 12×8@10', 'undefined 12×8@120'], 4]);
  });

  test('rejects calibrated units', async () => {
    await expect(readBoxes(`${header}\n1,a.png,3.1,4.2,2.947,3.806,2.4,2.7`)).rejects.toThrow('calibrated units');
  });
});

describe('COCO', () => {
  const dataset = {
    images: [
      { id: 1, file_name: './a.png', width: 200, height: 100, papyrus: 'P1' },
      // Annotated at twice the resolution of the file.
      { id: 2, file_name: 'b.png', width: '400', height: '200', papyrus: 'P2' },
    ],
    categories: [
      { id: 0, name: 'Α' },
      { id: 8, name: 'Β' },
    ],
    annotations: [
      { image_id: 1, category_id: 0, bbox: [5, 10, 12, 8], segmentation: [], tags: { BaseType: ['bt1'] } },
      { image_id: 2, category_id: 8, bbox: ['10', '40', '24', '16'], iscrowd: '0', attributes: { hand: 'H2' } },
      { image_id: 3, category_id: 8, bbox: [1, 1, 5, 5] },
      { image_id: 1, category_id: 9, bbox: [1, 1, 5, 5] },
      { image_id: 1, category_id: 8, bbox: [1, 1, 5, 5], iscrowd: 1 },
      { image_id: 1, category_id: 8, bbox: [] },
      { image_id: 1, category_id: 8, bbox: [200, 1, 5, 5] },
    ],
  };
  const files = { ...photographs, 'coco.json': JSON.stringify(dataset) };

  test('crops the valid boxes, and names each other one', async () => {
    const { crops, samples, warnings } = await readCrops(files, 'coco.json');
    expect([crops, samples.map(({ group }) => group)]).toEqual([
      ['Α 12×8@10', 'Β 12×8@120'],
      ['P1', 'P2'],
    ]);
    expect(warnings).toEqual(
      [/\[2].*image_id 3/, /\[3].*category_id 9/, /\[4].*iscrowd/, /\[5].*bbox/, /\[6].*outside/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
  });

  test('takes attributes as columns, and images from imageDirectory', async () => {
    const imageDirectory = await writeTemporaryFiles(photographs);
    const { samples } = await readCrops({ 'coco.json': files['coco.json'] }, 'coco.json', {
      imageDirectory,
      group: 'hand',
    });
    expect(samples.map(({ group }) => group)).toEqual([undefined, 'H2']);
  });

  test.each([
    ['{"images": [', {}, 'not valid JSON'],
    ['{"images": [{"id": 1}], "annotations": []}', {}, 'images[0].file_name'],
    ['[1]', {}, 'neither COCO'],
    [files['coco.json'], { delimiter: ';' }, 'delimiter applies to tables'],
  ])('names the cause of error %#', async (json, options, message) => {
    await expect(readCrops({ 'coco.json': json }, 'coco.json', options)).rejects.toThrow(message);
  });
});

describe('VIA', () => {
  const regions = [
    { name: 'rect', x: 5, y: 10, width: 12, height: 8 },
    { name: 'polygon', all_points_x: [5, 17, 9], all_points_y: [20, 22, 28] },
    { name: 'circle', cx: 50, cy: 35, r: 5 },
    { name: 'ellipse', cx: 50, cy: 50, rx: 10, ry: 3, theta: Math.PI / 2 },
    { name: 'point', cx: 5, cy: 5 },
  ].map((shape) => ({
    shape_attributes: shape,
    region_attributes: { Buchstabe: shape.name === 'rect' ? { Eta: true } : 'Eta' },
  }));
  const createExport = (fileRegions) => ({
    'a.png77': { filename: 'a.png', size: 77, regions: fileRegions, file_attributes: { tm: 7 } },
  });
  const quoteJson = (value) => `"${JSON.stringify(value).replaceAll('"', '""')}"`;
  const csvRows = regions.map((region) => ['a.png', ...[{ tm: 7 }, ...Object.values(region)].map(quoteJson)]);

  test.each([
    ['export.json', JSON.stringify(createExport(regions))],
    ['version-1.json', JSON.stringify(createExport({ ...regions }))],
    ['project.json', JSON.stringify({ _via_settings: {}, _via_img_metadata: createExport(regions) })],
    ['export.csv', ['#filename,file_attributes,region_shape_attributes,region_attributes', ...csvRows].join('\n')],
  ])('reads the bounding box of each shape in %s', async (name, content) => {
    const { crops, samples, warnings } = await readCrops({ ...photographs, [name]: content }, name);
    expect(crops).toEqual(['Eta 12×8@10', 'Eta 12×8@20', 'Eta 10×10@30', 'Eta 6×20@40']);
    expect([samples[0].group, warnings]).toEqual(['7', [expect.stringContaining('not a rect')]]);
  });
});

describe('YOLO', () => {
  const labels = {
    a: '1 0.5 0.4 0.1 0.2\r\n0 0.1 0.1 0.2 0.1 0.15 0.3\r\n',
    b: '0 0.5 0.4 0.1 0.2 0.93\n5 0.5 0.4 0.1 0.2\n0 50 40 10 20',
  };
  const ultralytics = {
    'images/train/a.png': photographs['a.png'],
    'images/val/b.png': photographs['b.png'],
    'labels/train/a.txt': labels.a,
    'labels/val/b.txt': labels.b,
  };

  test.each([
    ['', { ...ultralytics, 'data.yaml': 'names:\n  0: Nu\n  1: Eta' }],
    ['letters.yaml', { ...ultralytics, 'letters.yaml': "nc: 2\nnames: ['Nu', 'Eta']" }],
    ['', { ...photographs, 'a.txt': labels.a, 'b.txt': labels.b, 'classes.txt': 'Nu\nEta\n' }],
  ])('reads boxes and polygons in layout %#', async (name, files) => {
    const { crops, warnings } = await readCrops(files, name);
    expect(crops).toEqual(['Eta 20×20@30', 'Nu 20×20@10', 'Nu 20×20@130']);
    expect(warnings).toEqual(
      [/b.txt, line 2.*class 5/, /b.txt, line 3.*from 0 to 1/].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('labels by class index if there are no names, and reports an image without labels', async () => {
    const { crops, warnings } = await readCrops({ ...photographs, 'a.txt': labels.a }, '');
    expect([crops, warnings]).toEqual([['1 20×20@30', '0 20×20@10'], [expect.stringMatching(/^b.png.*no label file/)]]);
  });
});
