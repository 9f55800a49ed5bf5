import { readFileSync } from "node:fs";

/** The code blocks in one language on a page of the manual. There must be some. */
export function examples(page, language) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  const blocks = Array.from(text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")), ([, code]) => code);
  if (blocks.length === 0) throw new Error(`${page} has no ${language} example`);
  return blocks;
}
