import { readFileSync } from "node:fs";
import { expect, expectAccessible, giveFile, openFile, settled, test } from "./site.mjs";

const sample = (name) => readFileSync(new URL(`../../core/read/testdata/${name}`, import.meta.url));
const WARD = "from,to,minutes,cc\nAl,Bo,5,Cy\nBo,Al,2,Di\nBo,Cy,1,Di\nCy,Cy,1,Al\n\nCy,Di,3,Eve\n";

const summary = (page) => page.getByRole("region", { name: "Network summary" });
const report = (page) => page.getByRole("region", { name: "How the file was read" });

test("the report says what was merged, and the preview reads the file another way", async ({ page, host }) => {
  await openFile(page, host, "ward.csv", WARD);
  await expect(report(page)).toContainText(
    "Edge list linking “from” with “to”, with direction and weights from minutes.",
  );
  await expect(report(page).getByRole("listitem")).toHaveText([
    "1 loop left out (line 5)",
    "1 repeated pair merged (line 3)",
    "1 blank or half-blank row left out (line 6)",
  ]);

  await report(page).getByRole("button", { name: "Preview or change" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Separator").selectOption("Semicolon");
  await expect(dialog.getByRole("alert")).toContainText("only one column");
  await expect(dialog.getByRole("button", { name: "Read it this way" })).toBeDisabled();
  await dialog.getByRole("button", { name: "Undo my changes" }).click();
  await dialog.getByLabel("To", { exact: true }).selectOption("cc");
  await dialog.getByLabel("Weight").selectOption("None");
  await expect(dialog.getByRole("status")).toContainText("5 nodes and 3 edges. Edge list linking “from” with “cc”.");
  await expectAccessible(page);
  await expect(summary(page)).toContainText("Nodes4");

  await dialog.getByRole("button", { name: "Read it this way" }).click();
  await expect(summary(page)).toContainText("Nodes5");
  await expect(report(page)).toContainText("linking “from” with “cc”");
});

test("a question shows its choices beside the preview", async ({ page, host }) => {
  await page.goto(host.url);
  await giveFile(page, "Choose a file", "pairs.csv", sample("ask_which_columns.csv"));
  const dialog = page.getByRole("dialog", { name: "A question about pairs.csv" });
  await expect(dialog.getByRole("region", { name: "Preview of the file" })).toContainText("Quill");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Link mentor with reviewer" }).click();
  await expect(report(page)).toContainText("linking “mentor” with “reviewer”");
});

test("one answer can lead to the next question", async ({ page, host }) => {
  await page.goto(host.url);
  await giveFile(page, "Choose a file", "old.csv", Buffer.from("von;nach;Gewicht\nZoë;René;1\nRené;Al;0\n", "latin1"));
  await page.getByRole("button", { name: /Windows-1252.*Zoë/ }).click();
  await page.getByRole("button", { name: /Not linked/ }).click();
  await expect(page.getByRole("table").getByText("René")).toBeVisible();
  await expect(summary(page)).toContainText("Edges1");
});

test("a damaged file leaves the open network as it is", async ({ page, host }) => {
  await openFile(page, host, "ward.csv", WARD);
  const dropped = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "bad.csv"));
    return transfer;
  }, sample("refuse_open_quote.csv").toString());
  await summary(page).dispatchEvent("drop", { dataTransfer: dropped });
  await expect(page.getByRole("alert")).toHaveText("A quote opened on line 4 is never closed.");
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await expect(summary(page)).toContainText("Nodes4");
});

test("a workbook opens under the page's policy, and its sheet can be changed", async ({ page, host }) => {
  await openFile(page, host, "herd.xlsx", sample("xlsx_second_sheet.xlsx"));
  await expect(summary(page)).toContainText("Edges8");
  await report(page).getByRole("button", { name: "Preview or change" }).click();
  await page.getByRole("dialog").getByLabel("Sheet").selectOption({ index: 0 });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("only one column");
});

test("a node table adds its columns to the ranking", async ({ page, host }) => {
  await openFile(page, host, "ward.csv", WARD);
  await giveFile(page, "Add a node table", "staff.csv", "name,role\nAl,<b>nurse</b>\nBo,cook\nBo,doctor\nZed,cook\n");
  await page.getByRole("button", { name: "Keep each node's last row" }).click();
  await expect(summary(page)).toContainText("Found role for 2 of 4 nodes. 1 name is not in the network: Zed.");
  await settled(page);
  await expect(page.getByRole("row", { name: /Bo/ })).toContainText("doctor");
  await expect(page.getByRole("row", { name: /Al/ })).toContainText("<b>nurse</b>");
  await expectAccessible(page);
});
