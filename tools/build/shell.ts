import { execFileSync } from "node:child_process";

/** Runs a program and returns what it printed. */
export function shell(program: string, args: string[], env: Record<string, string> = {}): string {
  try {
    return execFileSync(program, args, {
      env: { ...process.env, ...env },
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    });
  } catch (error) {
    console.error((error as { stdout?: string }).stdout || String(error));
    process.exit(1);
  }
}
