import { expect, expectAccessible, giveFile, openFile, saved, settled, showView, test } from "./site.mjs";

// Two wards whose patients each spend long with a nurse. The nurses meet through the doctor, and the porter sees all, briefly.
const wards = ["A", "B"];
const patients = wards.flatMap((ward) => [1, 2, 3, 4, 5, 6].map((bed) => [ward, `${ward}${bed}`]));
const CONTACTS = [
  "source,target,weight",
  ...patients.flatMap(([ward, patient]) => [`Nurse ${ward},${patient},40`, `Porter,${patient},0.05`]),
  ...wards.map((ward) => `=Doctor,Nurse ${ward},20`),
].join("\n");
const ROLES = [
  "name,role",
  ...patients.map(([, patient]) => `${patient},patient`),
  ...["Nurse A", "Nurse B", "=Doctor", "Porter"].map((name) => `${name},staff`),
].join("\n");

const listed = (page, title) => page.getByRole("table", { name: title }).locator("tbody td:nth-child(2)");

test("a weighted contact file with roles gives a protection plan, which saves", async ({ page, host }) => {
  await openFile(page, host, "ward.csv", CONTACTS, "#lambda=0.05");
  await giveFile(page, "Add a node table", "roles.csv", ROLES);
  await showView(page, "Plan");
  await page.getByLabel("Budget (nodes)").fill("2");
  await page.getByLabel("Who is eligible").selectOption("By role");
  await expect(page.getByText("No node is eligible yet")).toBeVisible();
  await page.getByLabel("staff (4)").check();
  await settled(page);
  await expect(listed(page, "Nodes to protect").first()).toHaveText("Porter");

  await page.getByRole("button", { name: "Use the weights" }).click();
  await settled(page);
  await expect(listed(page, "Nodes to protect")).toHaveText([/^Nurse/, /^Nurse/]);
  await expect(page.getByText(/Protecting these 2 nodes shrinks the mean outbreak by 89%/)).toBeVisible();
  await expectAccessible(page);

  await page.getByText("Paste a list").click();
  await page.getByLabel(/^Known cases.*one name to a line/).fill("Nurse A\r\nNobody");
  await page.getByRole("button", { name: "Add these" }).click();
  await expect(page.getByRole("alert")).toContainText("“Nobody”");
  await settled(page);
  await expect(listed(page, "Nodes to protect").first()).toHaveText("=Doctor");

  const plan = await saved(page, page.getByRole("button", { name: "Save as CSV: Nodes to protect" }));
  const [header, first, ...rest] = plan.text.trim().split(/\r?\n/);
  expect([plan.name, header, rest.length]).toEqual(["protect-plan.csv", "Order,Node,Prevents,Outbreak,Error,role", 1]);
  expect(first).toMatch(/^1,"?'=Doctor"?,.*,staff$/);
  const figure = await saved(page, page.getByRole("button", { name: "Save as SVG: Benefit against budget" }));
  for (const name of ["Adaptive degree", "VoteRank", "Random", "Top spreaders"]) expect(figure.text).toContain(name);
});

test("seeds spread out, and the budget is held to the eligible nodes", async ({ page, host }) => {
  await openFile(page, host, "islands.txt", "a b\na c\na d\nx y\n", "#view=plan&goal=seed&lambda=1&budget=2");
  await settled(page);
  await expect(page.getByText("Seeding these 2 nodes reaches 6 nodes on average.")).toBeVisible();
  await page.getByLabel("Budget (nodes)").fill("50");
  await expect(page.getByText("With only 6 eligible nodes, that is the budget.")).toBeVisible();
  await expect(listed(page, "Nodes to seed")).toHaveCount(6);
});

test("the computer's pick stays hidden until the user has made theirs", async ({ page, host }) => {
  await openFile(page, host, "ward.csv", CONTACTS, "#view=plan&lambda=0.3&budget=1&challenge=true");
  const pick = async (name) => {
    await page.getByLabel("Pick by name").fill(name);
    await page.getByRole("button", { name, exact: true }).click();
  };
  const compare = () => page.getByRole("button", { name: "Compare with the computer" }).click();
  await settled(page);
  await pick("A1");
  await pick("Porter");
  await expect(page.getByText("The budget is spent.")).toBeVisible();
  await expect(listed(page, "Nodes to protect")).toHaveCount(0);
  await compare();
  await expect(page.getByText("The computer wins.")).toBeVisible();
  await settled(page);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Remove A1" }).click();
  await expect(listed(page, "Nodes to protect")).toHaveCount(0);
  await settled(page);
  await pick("Porter");
  await compare();
  await expect(page.getByText(/^A draw/)).toBeVisible();
});
