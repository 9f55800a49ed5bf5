import { FONT, type LegendItem, svgElement, withLegend } from "../ui/svg";
import type { Theme } from "../ui/theme";
import { shorten, textWidth } from "./labels";
import type { Key, Look } from "./look";
import { LABEL_SIZE } from "./pens";

const ROW = 22;
const SAMPLE = 72;

export function blankSvg(width: number, height: number): SVGSVGElement {
  return svgElement("svg", { width, height, "font-family": FONT, "font-size": LABEL_SIZE }) as SVGSVGElement;
}

function rampSample(ramp: string[]): SVGElement[] {
  const width = SAMPLE / ramp.length;
  return ramp.map((fill, i) =>
    svgElement("rect", { x: (i * width).toFixed(1), y: -5, width: Math.ceil(width), height: 10, fill }),
  );
}

function sizeSample(theme: Theme): SVGElement[] {
  return [2.5, 4.5, 6.5, 8.5].map((r, i) =>
    svgElement("circle", { cx: 3 + i * (14 + 2 * i), r, fill: "none", stroke: theme.muted }),
  );
}

/** A scale's name, its low end, the sample and its high end, on one line of at most `room` pixels. */
function scaleKey({ label, low, high }: Key, sample: SVGElement[], theme: Theme, room: number): [SVGElement, number] {
  const group = svgElement("g", {});
  let x = 0;
  const write = (text: string, fill: string): void => {
    group.append(svgElement("text", { x, dy: "0.34em", fill }, text));
    x += Math.ceil(textWidth(text)) + 6;
  };
  write(shorten(label, Math.max(8, Math.floor((room - SAMPLE - textWidth(low + high) - 24) / 6.2))), theme.ink);
  x += 2;
  write(low, theme.muted);
  group.append(svgElement("g", { transform: `translate(${x})` }, ...sample));
  x += SAMPLE + 6;
  write(high, theme.muted);
  return [group, x];
}

/** Puts the key to a look's colours, sizes and marks under whatever the SVG holds. */
export function withKeys(svg: SVGSVGElement, { color, size, marks = [] }: Look, theme: Theme): SVGSVGElement {
  const [width, height] = [Number(svg.getAttribute("width")), Number(svg.getAttribute("height"))];
  const keys = [
    ...(color?.key ? [scaleKey(color.key, rampSample(color.key.ramp), theme, width - 8)] : []),
    ...(size?.key ? [scaleKey(size.key, sizeSample(theme), theme, width - 8)] : []),
  ];
  const items: LegendItem[] = [
    ...(color?.legend ?? []),
    ...marks
      .filter(({ nodes }) => nodes.length > 0)
      .map((mark) => ({ label: mark.label, symbol: mark.shape, color: mark.color ?? theme.ink })),
  ].map((item) => ({ ...item, label: shorten(item.label, 40) }));
  let [x, y] = [8, height + ROW / 2];
  for (const [key, span] of keys) {
    if (x > 8 && x + span > width) [x, y] = [8, y + ROW];
    key.setAttribute("transform", `translate(${x},${y})`);
    svg.append(key);
    x += span + 24;
  }
  // The legend leaves half a row above itself.
  svg.setAttribute("height", String(keys.length === 0 ? height : items.length > 0 ? y : y + ROW / 2));
  return withLegend(svg, items, theme);
}
