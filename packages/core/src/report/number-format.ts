/** Number formats of reports and plots. A missing or non-finite value is shown as a dash. */

export function formatFixed(value: number | undefined, digits: number = 2): string {
  // Rounding first turns -0.00 into 0.00.
  return Number.isFinite(value) ? Number(value!.toFixed(digits)).toFixed(digits) : '–';
}

export function formatPercent(fraction: number | undefined, digits: number = 0): string {
  return Number.isFinite(fraction) ? `${formatFixed(100 * fraction!, digits)}%` : '–';
}

export function formatPValue(p: number | undefined): string {
  if (!Number.isFinite(p)) return '–';
  return p! < 0.0001 ? '<0.0001' : p!.toPrecision(2);
}

/** "+12" or "−3". */
export function formatSigned(value: number, digits: number = 0): string {
  const text = formatFixed(value, digits);
  return Number(text) > 0 ? `+${text}` : text.replace('-', '−');
}

/** "32.9 (30.0 to 35.9)", or the value alone if it has no interval. */
export function formatWithInterval(
  { value, from, to }: { value: number; from?: number; to?: number },
  digits: number = 2,
): string {
  return (
    formatFixed(value, digits) +
    (Number.isFinite(from) ? ` (${formatFixed(from, digits)} to ${formatFixed(to, digits)})` : '')
  );
}
