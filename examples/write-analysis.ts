import { plotAnalysis, reportAnalysis, type Analysis } from '@kalamos/stylometry';
import { writeOutput } from './write-output.js';

/** Writes an authorship result under output/: its report, its JSON and each of its plots. */
export async function writeAnalysis(name: string, result: Analysis): Promise<void> {
  await writeOutput(`output/${name}.html`, await reportAnalysis(result));
  await writeOutput(`output/${name}.json`, JSON.stringify(result));
  for (const [plotName, svg] of Object.entries(await plotAnalysis(result))) {
    await writeOutput(`output/${name}-${plotName}.svg`, svg);
  }
  console.log(`Wrote output/${name}.html`);
}
