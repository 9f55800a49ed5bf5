// The main job in each place that Spreadlab runs, in Chromium and Firefox. Playwright cannot drive a stock Firefox.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { chromiumOptions, onPath } from "./browsers.mjs";
import { DIST, startHost } from "./host.mjs";

const BROWSERS = {
  chromium: {
    browser: "chrome",
    executablePath: chromiumOptions.executablePath ?? chromium.executablePath(),
    args: [
      ...chromiumOptions.args,
      "--disable-component-update",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  },
  firefox: { browser: "firefox", executablePath: onPath("firefox-esr", "firefox") },
};

const verdicts = () =>
  Array.from(
    document.querySelectorAll("spread-lab"),
    (lab) => lab.shadowRoot?.querySelector(".verdict h2")?.textContent,
  );

async function drop(frame) {
  await expect
    .poll(() =>
      frame.evaluate(() => Boolean(document.querySelector("spread-lab")?.shadowRoot?.querySelector(".dropzone"))),
    )
    .toBe(true);
  await frame.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["hub a\nhub b\nhub c\nc d\n"], "star.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
}

for (const [name, options] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    test.skip(!options.executablePath, "Firefox is not on the path");
    let browser, page, host, course;
    test.beforeAll(async () => {
      browser = await puppeteer.launch(options);
    });
    test.afterAll(() => browser?.close());
    test.beforeEach(async () => {
      [page, host, course] = await Promise.all([browser.newPage(), startHost(), startHost()]);
    });
    test.afterEach(async () => {
      await page.close();
      host.close();
      course.close();
    });

    test("hosted under a sub-path", async () => {
      await page.goto(host.url);
      await drop(page);
      await expect.poll(() => page.evaluate(verdicts)).toEqual(["hub spreads most"]);
      expect(host.requests.toSorted()).toEqual(
        ["", "app.js", "engine.js"].map((file) => `GET /tools/spreadlab/${file}`),
      );
    });

    test("as one file, whose page and workers can reach nothing", async () => {
      // Every worker that the page starts first tries to reach the test's own server.
      const probe = `fetch("${course.origin}/probe", { mode: "no-cors" }).then(() => "sent", () => "blocked")`;
      await page.evaluateOnNewDocument((attempt) => {
        window.probes = [];
        const create = URL.createObjectURL;
        URL.createObjectURL = (blob) =>
          create(
            new Blob([`${attempt}.then((probe) => postMessage({ kind: "progress", id: -1, probe }));`, blob], {
              type: blob.type,
            }),
          );
        window.Worker = class extends Worker {
          constructor(...args) {
            super(...args);
            this.addEventListener("message", ({ data }) => data.probe && window.probes.push(data.probe));
          }
        };
      }, probe);
      await page.goto(new URL("spreadlab.html", DIST).href);
      await drop(page);
      await expect.poll(() => page.evaluate(verdicts)).toEqual(["hub spreads most"]);
      await expect.poll(() => page.evaluate(() => [...new Set(window.probes)])).toEqual(["blocked"]);
      expect(await page.evaluate(probe)).toBe("blocked");
      expect(
        await page.evaluate(
          () =>
            performance.getEntriesByType("resource").filter(({ name }) => !/^(blob|data):|probe$/.test(name)).length,
        ),
      ).toBe(0);
      expect(course.requests).toEqual([]);

      // The control: from a file without the policy, the same probe arrives.
      const folder = mkdtempSync(join(tmpdir(), "spreadlab-"));
      writeFileSync(join(folder, "plain.html"), "<!doctype html>");
      const plain = await browser.newPage();
      await plain.goto(`file://${join(folder, "plain.html")}`);
      expect(await plain.evaluate(probe)).toBe("sent");
      await plain.close();
      rmSync(folder, { recursive: true });
    });

    test("in a sandboxed frame of another origin", async () => {
      const frame = (path) =>
        `<iframe sandbox="allow-scripts" width="700" height="250" src="${host.url}${path}"></iframe>`;
      course.pages.set("/index.html", `<!doctype html>${frame("embed.html#network=lesmis")}${frame("index.html")}`);
      await page.goto(course.origin);
      const [widget, app] = await Promise.all((await page.$$("iframe")).map((element) => element.contentFrame()));
      await drop(app);
      await expect.poll(() => widget.evaluate(verdicts)).toEqual(["Valjean spreads most"]);
      await expect.poll(() => app.evaluate(verdicts)).toEqual(["hub spreads most"]);
    });

    test("as eight elements on a page of another origin", async () => {
      const elements = Array.from(
        { length: 8 },
        (_, i) => `<spread-lab network="lesmis" panels="ranking picture" seed="${i}"></spread-lab>`,
      );
      course.pages.set(
        "/index.html",
        `<!doctype html><script defer src="${host.url}spread-lab.js"></script>${elements.join("")}`,
      );
      await page.goto(course.origin);
      for (let i = 0; i < 8; i++) {
        await page.evaluate((index) => document.querySelectorAll("spread-lab")[index].scrollIntoView(), i);
        await expect.poll(async () => (await page.evaluate(verdicts))[i]).toBe("Valjean spreads most");
      }
      expect(host.requests).toEqual(["GET /tools/spreadlab/spread-lab.js"]);
    });
  });
}
