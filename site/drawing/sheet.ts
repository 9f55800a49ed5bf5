import type { Frame } from "./camera";
import { canvasPen, type Pen } from "./pens";

/** A canvas out of sight. It is kept in main memory, so that the time that painting takes can be measured as it goes. */
export class Sheet {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  #context = this.canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

  /** Wipes the sheet, and gives it `density` pixels to each of the frame's. */
  start({ width, height }: Frame, density: number): Pen {
    const { canvas } = this;
    canvas.width = Math.ceil(width * density);
    canvas.height = Math.ceil(height * density);
    this.#context.scale(canvas.width / width, canvas.height / height);
    return canvasPen(this.#context);
  }

  /** A canvas puts its work off until it is read. */
  catchUp(): void {
    this.#context.getImageData(0, 0, 1, 1);
  }
}
