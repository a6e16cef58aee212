// Run by the build, from the project's root: checks the bundled files and writes them out as JSON.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { Failure } from './failure.js';
import { scenarioFile } from './library.js';

const SHELVES = { scenarios: 'dist/scenarios', 'scenarios/courses': 'dist/courses' };

try {
  for (const [source, target] of Object.entries(SHELVES)) {
    mkdirSync(target, { recursive: true });
    for (const file of readdirSync(source).filter((name) => name.endsWith('.yaml'))) {
      const data = await scenarioFile(`${source}/${file}`);
      writeFileSync(`${target}/${file.replace(/yaml$/, 'json')}`, JSON.stringify(data));
    }
  }
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exit(error.exitCode);
}
