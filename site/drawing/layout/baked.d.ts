// What tools/build/layout.ts supplies.

declare module "baked:layout" {
  export const workerSource: string;
}
