import { formatYear } from '../dates/years.js';

/** The categorical palette. It is distinguishable under the common kinds of color blindness (after Okabe and Ito). */
export const palette: readonly string[] = [
  '#0072b2',
  '#d55e00',
  '#009e73',
  '#cc79a7',
  '#e69f00',
  '#56b4e9',
  '#6a3d9a',
  '#8c6d31',
  '#555555',
  '#b8a900',
];

/** Colors by role: the data, highlights, reference lines, and text. */
export const colors = { primary: palette[0], accent: palette[1], muted: '#8a8a8a', ink: '#222222' } as const;

export const FONT_SIZE = 12;

/** An estimate of a label's width in pixels: nothing is laid out on the server, so it cannot be measured. */
export const estimateTextWidth = (text: string): number => Math.ceil(text.length * FONT_SIZE * 0.6);

/** The margin that these labels need beside a plot, up to about half its width. */
export const computeLabelMargin = (labels: readonly string[]): number =>
  16 + labels.reduce((widest, label) => Math.max(widest, Math.min(320, estimateTextWidth(label))), 0);

/** Labels a tick on an axis of years. BCE ticks are off by one year, which is too little to see. */
export const formatYearTick = (position: number): string => formatYear(Math.round(position) || 1);

/**
 * A `fill` or `stroke` channel for a field of users' names. Without the explicit scale, Plot would read the names Brown
 * and White as CSS colors.
 */
export const createColorChannel = (field: string): { value: string; scale: 'color' } => ({
  value: field,
  scale: 'color',
});
