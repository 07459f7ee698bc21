import { fileURLToPath } from "node:url";
import { button, decide, DEMO, expect, field, group, inspect, link, region, sample, test } from "./support";

const shipped = (name: string) =>
  fileURLToPath(new URL(`../../glassbox/samples/used-car/${name}`, import.meta.url));

test("the sample package goes in by the form, and its documents verify the income", async ({ page }) => {
  await page.goto(`${DEMO}/apply?policy=auto-loan`);
  await page.getByLabel("Drop a loan file").setInputFiles(shipped("application.json"));
  await expect(page.getByText("under Documents: pay-stub.pdf, statement.pdf")).toBeVisible();
  await expect(field(page, "Received")).toHaveValue("2026-12-01");
  await expect(field(page, "Key factors")).toHaveValue(/limits\nA recent late payment$/);
  await button(page, "Decide").click();
  await expect(region(page, "Outcome")).toContainText(/pay stub/i);
  await link(page, "Documents").click();
  await page.getByLabel("Drop files here").setInputFiles(["pay-stub.pdf", "statement.pdf"].map(shipped));
  await expect(group(page, "Document 2")).toContainText("$4,216.77", { timeout: 30_000 });
  await button(page, "Decide again with these").click();
  await expect(region(page, "Outcome")).toContainText("Approved");
  await expect(region(page, "Outcome")).not.toContainText(/pay stub/i);
});

test("an application that is typed in has all that its letter needs", async ({ page }) => {
  await page.goto(`${DEMO}/apply`);
  const typed = {
    Amount: "5000",
    "Term in months": "36",
    Received: "2026-03-02",
    "Credit score": "540",
    "Date of the score": "2026-03-01",
    "Lowest possible score": "300",
    "Highest possible score": "850",
    "Key factors": "Too many inquiries\n\n Short account history\n",
  };
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
  await button(page, "Decide").click();
  await expect(page.getByText("Denied, notice due Apr 1, 2026")).toBeVisible();
  await link(page, "Letters and events").click();
  await button(page, "Preview").click();
  await expect(page.getByRole("article")).toContainText(/540.*300.*850.*Too many inquiries.*Short account/);
});

test("staff can try each figure that the policy reads, and are shown no others", async ({ page }) => {
  const given = { ...sample("used-car/application"), documents: undefined };
  await page.goto(`${await decide(DEMO, given, { policy: "auto-loan" })}/figures`);
  await expect(field(page, "Taxable")).toHaveValue("true");
  await field(page, "Repossessions").fill("3");
  await field(page, "Mileage").fill("45000");
  await field(group(page, "Debt 2 (revolving)"), "Paid off by this loan").selectOption("Yes");
  await expect(field(page, "Other liens")).toHaveCount(0);
  await button(page, "Re-check").click();
  await expect(group(page, "Before and after")).toContainText(/Repossession.*PassesFails.*Monthly debt/);
  await inspect(page, "figures-auto");
});
