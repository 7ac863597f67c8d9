export interface Row {
  measure: string;
  unit: string;
  samples: number[];
  /** Without one, the target is for the samples themselves. */
  baseline?: { name: string; samples: number[] };
  target: { most: number } | { least: number };
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Takes two kinds of sample in turns, so that noise hits both alike. The first turn only warms up. */
export async function inTurns<Sample>(
  turns: number,
  one: () => Promise<Sample>,
  other: () => Promise<Sample>,
): Promise<[Sample[], Sample[]]> {
  const samples: [Sample[], Sample[]] = [[], []];
  for (let turn = 0; turn <= turns; turn += 1) {
    samples[0].push(await one());
    samples[1].push(await other());
  }
  return [samples[0].slice(1), samples[1].slice(1)];
}

function quantile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.round((samples.length - 1) * share)] ?? NaN;
}

function describe(samples: number[], unit: string): string {
  const [median, low, high] = [0.5, 0.25, 0.75].map((share) =>
    quantile(samples, share).toLocaleString('en-US', { maximumSignificantDigits: 3 }),
  );
  return samples.length > 1 ? `${median} ${unit} (${low}–${high})` : `${median} ${unit}`;
}

export const TABLE_HEAD =
  '| Measure | Median (quartiles) | Baseline | Ratio | Target | |\n| --- | --- | --- | --- | --- | --- |';

export function toTableLine({ measure, unit, samples, baseline, target }: Row): string {
  const value = quantile(samples, 0.5) / (baseline ? quantile(baseline.samples, 0.5) : 1);
  const isMet = 'most' in target ? value <= target.most : value >= target.least;
  const bound = 'most' in target ? `≤ ${target.most}` : `≥ ${target.least}`;
  const cells = [
    measure,
    describe(samples, unit),
    baseline ? `${baseline.name}: ${describe(baseline.samples, unit)}` : '',
    baseline ? `${value.toFixed(2)}×` : '',
    baseline ? `${bound}×` : `${bound} ${unit}`,
    isMet ? 'met' : 'MISSED',
  ];
  return `| ${cells.join(' | ')} |`;
}
