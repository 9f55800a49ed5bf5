// The two things that a scene is drawn on: a canvas for the page, and SVG for a file.
import { FONT, svgElement } from "../ui/svg";
import type { Shape } from "./look";

export interface Stroke {
  color: string;
  width: number;
  opacity?: number;
}

export interface Label {
  text: string;
  /** The left end, and the middle of the letters' height. */
  x: number;
  y: number;
  strong: boolean;
}

export interface Pen {
  /** The width for a great many lines. On a canvas, one wider than a pixel takes several times as long. */
  finest: number;
  /** Four numbers make a line: x and y of each end. */
  lines(ends: number[], stroke: Stroke): void;
  shape(shape: Shape, x: number, y: number, radius: number, fill: string | undefined, stroke: Stroke): void;
  label(label: Label, color: string, halo: string): void;
}

export const LABEL_SIZE = 12;
const HALO = 3.5;

export function labelFont(strong: boolean): string {
  return `${strong ? 600 : 400} ${LABEL_SIZE}px ${FONT}`;
}

/** Corners, for about the area of a circle of radius 1. */
const CORNERS: Record<Exclude<Shape, "circle">, number[][]> = {
  square: [
    [-0.9, -0.9],
    [0.9, -0.9],
    [0.9, 0.9],
    [-0.9, 0.9],
  ],
  diamond: [
    [0, -1.45],
    [1.1, 0],
    [0, 1.45],
    [-1.1, 0],
  ],
  triangle: [
    [0, -1.25],
    [1.15, 0.75],
    [-1.15, 0.75],
  ],
};

const short = (value: number): number => Math.round(value * 10) / 10;

function outline(shape: keyof typeof CORNERS, x: number, y: number, radius: number): string {
  return `M${CORNERS[shape].map(([dx, dy]) => [short(x + dx * radius), short(y + dy * radius)]).join("L")}Z`;
}

export function canvasPen(context: CanvasRenderingContext2D): Pen {
  const use = ({ color, width, opacity = 1 }: Stroke): void => {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.globalAlpha = opacity;
  };
  return {
    finest: Math.min(1, 1 / context.getTransform().a),
    lines(ends: number[], stroke: Stroke): void {
      use(stroke);
      // One by one, which is faster than as one path, and darker where they crowd.
      for (let i = 0; i < ends.length; i += 4) {
        context.beginPath();
        context.moveTo(ends[i], ends[i + 1]);
        context.lineTo(ends[i + 2], ends[i + 3]);
        context.stroke();
      }
    },
    shape(shape: Shape, x: number, y: number, radius: number, fill: string | undefined, stroke: Stroke): void {
      const path = new Path2D(shape === "circle" ? undefined : outline(shape, x, y, radius));
      if (shape === "circle") path.arc(x, y, radius, 0, 2 * Math.PI);
      context.globalAlpha = 1;
      context.fillStyle = fill ?? "transparent";
      context.fill(path);
      use(stroke);
      context.stroke(path);
    },
    label({ text, x, y, strong }: Label, color: string, halo: string): void {
      Object.assign(context, { font: labelFont(strong), textBaseline: "middle", lineJoin: "round", fillStyle: color });
      use({ color: halo, width: HALO });
      context.strokeText(text, x, y);
      context.globalAlpha = 1;
      context.fillText(text, x, y);
    },
  };
}

/** Lines to a path: few enough that crowded ones still darken. */
const PATH_LINES = 50;

export function svgPen(svg: SVGElement): Pen {
  const styled = ({ color, width, opacity = 1 }: Stroke): Record<string, string | number> => ({
    stroke: color,
    "stroke-width": width.toFixed(2),
    "stroke-opacity": opacity.toFixed(2),
  });
  return {
    finest: 0.5,
    lines(ends: number[], stroke: Stroke): void {
      const group = svg.appendChild(svgElement("g", { fill: "none", ...styled(stroke) }));
      for (let i = 0; i < ends.length; ) {
        let d = "";
        for (const last = Math.min(ends.length, i + 4 * PATH_LINES); i < last; i += 4)
          d += `M${short(ends[i])},${short(ends[i + 1])}L${short(ends[i + 2])},${short(ends[i + 3])}`;
        group.append(svgElement("path", { d }));
      }
    },
    shape(shape: Shape, x: number, y: number, radius: number, fill: string | undefined, stroke: Stroke): void {
      const style = { fill: fill ?? "none", ...styled(stroke) };
      svg.append(
        shape === "circle"
          ? svgElement("circle", { cx: short(x), cy: short(y), r: short(radius), ...style })
          : svgElement("path", { d: outline(shape, x, y, radius), ...style }),
      );
    },
    label({ text, x, y, strong }: Label, color: string, halo: string): void {
      const at = { x: short(x), y: short(y), dy: "0.34em", "font-weight": strong ? 600 : 400, fill: color };
      const edge = { stroke: halo, "stroke-width": HALO, "stroke-linejoin": "round", "paint-order": "stroke" };
      svg.append(svgElement("text", { ...at, ...edge }, text));
    },
  };
}
