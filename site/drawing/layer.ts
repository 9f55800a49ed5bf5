import type { Projection } from "./camera";
import type { Painter } from "./paint";
import type { Scene } from "./scene";
import { Sheet } from "./sheet";

/** Milliseconds of painting in one frame. */
const SLICE = 12;

/** A canvas that shows one painter's work. Until a new painting is whole, it shows the last, moved to fit. */
export class Layer {
  #shown?: Projection;
  #wanted?: Scene;
  #frame = 0;
  #painting?: { scene: Scene; steps: Generator<void> };
  #back = new Sheet();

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

  #work(): void {
    const [wanted, deadline] = [this.#wanted as Scene, performance.now() + SLICE];
    this.#painting ??= {
      scene: wanted,
      steps: this.painter(wanted, this.#back.start(wanted.projection, devicePixelRatio)),
    };
    const { scene, steps } = this.#painting;
    while (this.#painting && performance.now() < deadline) {
      if (steps.next().done) this.#finish(scene);
      else this.#back.catchUp();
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
