/** Runs the sections that the command line names, or all of them, in the order of `sections`. */
export async function runSections(sections: Record<string, () => Promise<void>>): Promise<void> {
  const requested = process.argv.slice(2);
  const unknown = requested.find((name) => !(name in sections));
  if (unknown) throw new Error(`Unknown section '${unknown}'; expected one of ${Object.keys(sections).join(', ')}.`);
  for (const [name, run] of Object.entries(sections)) {
    if (requested.length > 0 && !requested.includes(name)) continue;
    console.log(`\n${name}`);
    await run();
  }
}
