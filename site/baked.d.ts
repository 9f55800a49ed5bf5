// What tools/build supplies.

declare module "*.css";

declare module "baked:examples" {
  /** Each example's file, by id. */
  export const files: Record<string, { name: string; text: string }>;
}

/** All the site's CSS, for each shadow root. */
declare const STYLES: string;
