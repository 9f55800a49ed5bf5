import type { Projection } from "./camera";
import type { Painter } from "./paint";
import { canvasPen } from "./pens";
import type { Scene } from "./scene";

/** Milliseconds of painting in one frame. */
const SLICE = 12;

/** A canvas that shows one painter's work. Until a new painting is whole, it shows the last, moved to fit. */
export class Layer {
  #shown?: Projection;
  #wanted?: Scene;
  #frame = 0;
  #painting?: { scene: Scene; steps: Generator<void> };
  /** Kept in main memory, so that the time that painting takes can be measured as it goes. */
  #back = document.createElement("canvas").getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

  constructor(
    private canvas: HTMLCanvasElement,
    private painter: Painter,
  ) {}

  show(scene: Scene): void {
    // A painting from the same camera is finished first, or fast playback would never show one.
    if (this.#painting?.scene.projection !== scene.projection) this.#painting = undefined;
    this.#wanted = scene;
    this.canvas.setAttribute("aria-busy", "true");
    this.#frame ||= requestAnimationFrame(() => this.#work());
  }

  free(): void {
    cancelAnimationFrame(this.#frame);
    this.#back.canvas.width = this.canvas.width = 0;
  }

  #begin(scene: Scene): { scene: Scene; steps: Generator<void> } {
    const { width, height } = scene.projection;
    const { canvas } = this.#back;
    canvas.width = Math.ceil(width * devicePixelRatio);
    canvas.height = Math.ceil(height * devicePixelRatio);
    this.#back.scale(canvas.width / width, canvas.height / height);
    return { scene, steps: this.painter(scene, canvasPen(this.#back)) };
  }

  #work(): void {
    const [wanted, deadline] = [this.#wanted as Scene, performance.now() + SLICE];
    this.#painting ??= this.#begin(wanted);
    const { scene, steps } = this.#painting;
    while (this.#painting && performance.now() < deadline) {
      if (steps.next().done) this.#finish(scene);
      // A canvas puts its work off until it is read.
      else this.#back.getImageData(0, 0, 1, 1);
    }
    this.#fit(wanted.projection);
    this.#frame = this.#painting || scene !== wanted ? requestAnimationFrame(() => this.#work()) : 0;
    this.canvas.setAttribute("aria-busy", String(this.#frame !== 0));
  }

  #finish({ projection }: Scene): void {
    const { canvas } = this;
    Object.assign(canvas, { width: this.#back.canvas.width, height: this.#back.canvas.height });
    Object.assign(canvas.style, { width: `${projection.width}px`, height: `${projection.height}px` });
    canvas.getContext("2d")?.drawImage(this.#back.canvas, 0, 0);
    this.#shown = projection;
    this.#painting = undefined;
  }

  #fit({ left, top, across, down }: Projection): void {
    if (!this.#shown) return;
    const [wide, tall] = [across / this.#shown.across, down / this.#shown.down];
    const [dx, dy] = [left - this.#shown.left * wide, top - this.#shown.top * tall];
    this.canvas.style.transform = `matrix(${wide},0,0,${tall},${dx},${dy})`;
  }
}
