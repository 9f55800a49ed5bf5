// The text that a teacher takes away. Every value is escaped for the place it goes.
import { formatFragment } from "../../state/link";
import type { SettingsText } from "../../state/settings";

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll("&#38;", "&amp;");
}

/** The folder that this copy of Spreadlab is served from, or "" if it was opened as a file. */
export function ownAddress(): string {
  return /^https?:$/.test(location.protocol) ? new URL(".", location.href).href : "";
}

/** False for no address, and for one that works only on the teacher's own machine. */
export function isReachable(address: string): boolean {
  return address !== "" && !/^(file:|https?:\/\/(localhost|127\.|\[::1\]))/.test(address);
}

function under(address: string, file: string): string {
  return address === "" || address.endsWith("/") ? address + file : `${address}/${file}`;
}

export function appLink(address: string, values: SettingsText): string {
  return under(address, "") + formatFragment(values);
}

/** Some course systems let a frame run no script, hence the link. */
export function frameCode(address: string, values: SettingsText, title: string, height: number): string {
  const url = escapeHtml(under(address, "embed.html") + formatFragment(values));
  const name = escapeHtml(title);
  return `<iframe src="${url}" title="Spreadlab: ${name}" width="100%" height="${height}" style="border: 0"></iframe>
<p><a href="${url}" target="_blank" rel="noopener">Open “${name}” in its own tab</a></p>`;
}

function elementTag(values: SettingsText): string {
  const attributes = Object.entries(values).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  return `<spread-lab${attributes.join("")}></spread-lab>`;
}

export function elementCode(address: string, values: SettingsText): string {
  return `<script defer src="${escapeHtml(under(address, "spread-lab.js"))}"></script>\n${elementTag(values)}`;
}

export function isSingleFile(): boolean {
  return document.querySelector("script[src]") === null;
}

/** The single file, with the exercise in place of the app. */
export async function exerciseFile(values: SettingsText): Promise<Blob> {
  // A shadow root is not serialised, so the single file's own markup holds nothing of the user's.
  const page = isSingleFile()
    ? `<!doctype html>${document.documentElement.outerHTML}`
    : await (await fetch("spreadlab.html")).text();
  const parts = page.split(/<spread-lab app(?:="")?><\/spread-lab>/);
  if (parts.length !== 2) throw new Error("spreadlab.html is missing from this site.");
  return new Blob([parts[0], `<main>${elementTag(values)}</main>`, parts[1]], { type: "text/html" });
}
