export { plotBars, plotLines, type Bar, type ChartLabels, type LinePoint } from './charts.js';
export { renderPlot, type PlotLibrary, type PlotSpec } from './render.js';
export { createColorChannel, colors, computeLabelMargin, palette, estimateTextWidth, formatYearTick } from './style.js';
