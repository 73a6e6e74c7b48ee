import { formatFixed, formatSigned, formatWithInterval } from '@kalamos/core/report';
import type { ConfidenceInterval } from '@kalamos/core/statistics';

/** A fraction as a percentage without the sign, as in `87.2`. */
export function formatPercentage(fraction: number | null): string {
  return formatFixed(100 * (fraction ?? NaN), 1);
}

/** A value that could not be measured is NaN, or null after a JSON round trip. */
export function toPercentages({ value, from, to }: ConfidenceInterval): { value: number; from: number; to: number } {
  return { value: 100 * (value ?? NaN), from: 100 * (from ?? NaN), to: 100 * (to ?? NaN) };
}

/** As in `87.2 (85.0 to 89.1)`. */
export function formatPercentageInterval(fraction: ConfidenceInterval): string {
  return formatWithInterval(toPercentages(fraction), 1);
}

/** In percentage points, as in `+3.1 (−0.2 to +6.0)`. */
export function formatDifferenceInterval(difference: ConfidenceInterval): string {
  const { value, from, to } = toPercentages(difference);
  return (
    formatSigned(value, 1) + (Number.isFinite(from) ? ` (${formatSigned(from, 1)} to ${formatSigned(to, 1)})` : '')
  );
}
