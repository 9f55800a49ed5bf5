import type { SymbolName } from "@observablehq/plot";

/** Colours for drawing. They are literal, not CSS variables, so that a saved figure keeps them. */
export interface Theme {
  dark: boolean;
  paper: string;
  ink: string;
  muted: string;
  rule: string;
  accent: string;
  /** For what is selected, or infected. */
  alert: string;
  series: string[];
}

// The series follow Okabe and Ito's palette, which survives colour blindness.
export const LIGHT: Theme = {
  dark: false,
  paper: "#ffffff",
  ink: "#1b2529",
  muted: "#56656b",
  rule: "#d9dfe0",
  accent: "#0a6b74",
  alert: "#c2410c",
  series: ["#1b2529", "#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7f8c8f"],
};

export const DARK: Theme = {
  dark: true,
  paper: "#171e21",
  ink: "#e3eaec",
  muted: "#9dadb3",
  rule: "#303c41",
  accent: "#5cc3cc",
  alert: "#ff9159",
  series: ["#e3eaec", "#f0803c", "#4da3dd", "#2fbf94", "#dd93bd", "#f0c04a", "#9bd4f5", "#8b999d"],
};

export interface SeriesStyle {
  color: string;
  symbol: SymbolName;
  /** A value for `strokeDasharray`. */
  dash: string;
}

const SYMBOLS: SymbolName[] = ["square", "circle", "triangle", "diamond", "star", "cross", "wye"];
const DASHES: string[] = ["none", "6 3", "2 2", "8 3 2 3", "12 3"];

/** The look of series `index`. Symbol and dash tell series apart in grey print, and past the eighth colour. */
export function seriesStyle(index: number, theme: Theme): SeriesStyle {
  return {
    color: theme.series[index % theme.series.length],
    symbol: SYMBOLS[index % SYMBOLS.length],
    dash: DASHES[index % DASHES.length],
  };
}
