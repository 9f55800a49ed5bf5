import { svgElement } from "../ui/svg";
import { type Camera, type Frame, project } from "./camera";
import { blankSvg, withKeys } from "./legend";
import { paintLinks, paintNodes } from "./paint";
import { svgPen } from "./pens";
import { type Subject, sceneOf } from "./scene";

/** The least width of a saved picture. */
const WIDTH = 680;

/** What the camera sees as one SVG, with its legend and any `remark` under it. */
export function pictureSvg(subject: Subject, camera: Camera, shown: Frame, remark?: string): SVGSVGElement {
  const frame =
    shown.width >= WIDTH ? shown : { width: WIDTH, height: Math.round((shown.height * WIDTH) / shown.width) };
  const scene = sceneOf(subject, project(subject.sketch.box, frame, camera));
  const svg = blankSvg(frame.width, frame.height + (remark ? 26 : 6));
  // An inner SVG cuts off what is outside the frame.
  const pen = svgPen(svg.appendChild(svgElement("svg", { ...frame })));
  for (const painter of [paintLinks, paintNodes]) Array.from(painter(scene, pen));
  if (remark) svg.append(svgElement("text", { x: 8, y: frame.height + 18, fill: subject.theme.muted }, remark));
  return withKeys(svg, subject.look, subject.theme);
}
