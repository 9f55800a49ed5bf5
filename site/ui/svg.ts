// Finishing a chart as one standalone SVG, and as a PNG.
import { dot, plot, type SymbolName } from "@observablehq/plot";
import type { Theme } from "./theme";

export interface LegendItem {
  label: string;
  color: string;
  /** With neither a symbol nor a dash, the key is a swatch. */
  symbol?: SymbolName;
  /** "none" draws a solid line. */
  dash?: string;
  opacity?: number;
}

export const FONT = "Inter, system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif";
const FONT_SIZE = 12;
const ROW = 20;
const KEY_WIDTH = 32;

export function svgElement(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag) as SVGElement;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function keyOf({ color, symbol, dash, opacity = 1 }: LegendItem): SVGElement {
  const key = svgElement("g", { fill: color, opacity });
  if (dash)
    key.append(svgElement("path", { d: "M0,0H26", stroke: color, "stroke-width": 1.75, "stroke-dasharray": dash }));
  if (symbol) {
    const d = plot({ marks: [dot([[0, 0]], { symbol, r: 3.5 })], axis: null }).querySelector("path, circle");
    d?.setAttribute("transform", "translate(13,0)");
    for (const centre of ["cx", "cy"]) d?.removeAttribute(centre);
    if (d) key.append(d);
  }
  if (!dash && !symbol) key.append(svgElement("rect", { x: 8, y: -5, width: 18, height: 10, rx: 2 }));
  return key;
}

/** Puts the legend under the chart, inside the same SVG, wrapping it to the chart's width. */
export function withLegend(chart: SVGSVGElement, legend: LegendItem[], theme: Theme): SVGSVGElement {
  const [width, height] = [Number(chart.getAttribute("width")), Number(chart.getAttribute("height"))];
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = `${FONT_SIZE}px ${FONT}`;
  let [x, y] = [8, height + ROW];
  for (const item of legend) {
    const span = KEY_WIDTH + ruler.measureText(item.label).width;
    if (x > 8 && x + span > width) [x, y] = [8, y + ROW];
    const label = svgElement(
      "text",
      { x: KEY_WIDTH, dy: "0.34em", fill: theme.ink, "text-anchor": "start" },
      item.label,
    );
    chart.append(svgElement("g", { transform: `translate(${x},${y})`, "font-size": FONT_SIZE }, keyOf(item), label));
    x += span + 16;
  }
  const total = legend.length > 0 ? y + ROW / 2 + 2 : height;
  chart.setAttribute("height", String(total));
  chart.setAttribute("viewBox", `0 0 ${width} ${total}`);
  return chart;
}

/** The text of an SVG file, on an opaque ground. */
export function svgFile(svg: SVGSVGElement, title: string, theme: Theme): Blob {
  svg.prepend(svgElement("title", {}, title), svgElement("rect", { width: "100%", height: "100%", fill: theme.paper }));
  // XML has no way to write most control characters.
  const text = new XMLSerializer().serializeToString(svg).replace(/(?![\t\n\r])[\p{Cc}\uFFFE\uFFFF]/gu, "\uFFFD");
  return new Blob([text], { type: "image/svg+xml" });
}

/** Three pixels to a point: about 300 dpi at the width of a page. */
const PNG_SCALE = 3;

/** `finish` may paint more on top, in the units of the SVG. */
export async function pngFile(svg: Blob, finish?: (context: CanvasRenderingContext2D) => Promise<void>): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width * PNG_SCALE,
    height: image.height * PNG_SCALE,
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  context.scale(PNG_SCALE, PNG_SCALE);
  await finish?.(context);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The PNG could not be made.")))),
  );
}
