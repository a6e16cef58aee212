/** Prints one figure beside what it is compared with and what it should be. */
export function report(
  measure: string,
  figure: string,
  baseline: string,
  target: string,
  met: boolean,
): void {
  console.log(`  ${met ? 'met   ' : 'MISSED'} ${measure}: ${figure} (${baseline}; target ${target})`);
}

export function note(text: string): void {
  console.log(`         ${text}`);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** CPU time, which other work on the machine disturbs less than it does the clock. */
export function timed<Result>(work: () => Result): [result: Result, cpuMilliseconds: number] {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return [result, Math.round((user + system) / 1000)];
}
