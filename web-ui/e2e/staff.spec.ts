import { readFileSync } from "node:fs";
import {
  button,
  decide,
  DEMO,
  expect,
  field,
  group,
  inspect,
  link,
  region,
  row,
  sample,
  test,
} from "./support";

test.use({ refusals: [422] });

test("a referral is claimed, and resolved with a reason", async ({ page }) => {
  const decision = await decide(DEMO, { ...sample("avery"), id: "LATE-1", received: "2024-01-02" });
  await page.goto(`${DEMO}/queue`);
  await expect(row(page, "LATE-1")).toContainText("Feb 1, 2024 Overdue");
  await inspect(page, "queue");
  await link(page, "LATE-1").click();
  await button(page, "Claim").click();
  await expect(region(page, "Case")).toContainText("Claimed by demo");
  await field(page, "Deny").check();
  await page.getByLabel("Length of time your income").check();
  await button(page, "Resolve the case").click();
  await expect(field(page, "Your reason")).toHaveAccessibleDescription(/This is required/);
  await inspect(page, "case");

  await field(page, "Your reason").fill("Three months in a new trade is too short.");
  await button(page, "Resolve the case").click();
  await expect(region(page, "Case")).toContainText(/Resolved.*Denied/);
  await expect(link(page, "Send the notice")).toHaveAttribute("href", `${new URL(decision).pathname}/loan`);
  await link(page, "Back to the queue").click();
  await expect(row(page, "AVERY")).toBeVisible();
  await expect(row(page, "LATE-1")).toHaveCount(0);
  await page.goto(decision);
  await expect(region(page, "Outcome")).toContainText(/Denied.*Length of time.*Ruled by demo/);
});

test("an override cannot pass a hard rule, and is reported", async ({ page }) => {
  const decision = await decide(DEMO, { ...sample("riley"), id: "OVERRIDE-1" });
  await page.goto(`${decision}/override`);
  await field(page, "Your reason").fill("A smaller loan was agreed by telephone.");
  await button(page, "Record the override").click();
  await expect(page.getByRole("alert")).toContainText("no one may approve past the hard rule");
  await inspect(page, "override");
  await field(page, "New amount").fill("20,000");
  await button(page, "Record the override").click();
  await expect(region(page, "History")).toContainText(/Changed to an approval.*Applied.*\$20,000\.00/);
  await inspect(page, "history");
  await link(page, "Decision").click();
  await expect(region(page, "Outcome")).toContainText(/Approved.*Ruled by demo/);

  await link(page, "Exceptions").click();
  await expect(row(page, "Changed to an approval")).toContainText("demo");
  await inspect(page, "exceptions");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download as CSV").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("to_approve");
  await link(page, "Measures").click();
  await expect(region(page, "Overrides")).toContainText("To an approval1");
  await inspect(page, "measures");
});

test("decisions are searched a page at a time", async ({ page }) => {
  // Other tests share this ledger, so only a decision just made is sure to be on the first page.
  await decide(DEMO, { ...sample("sam"), id: "NEWEST-1" });
  await page.goto(`${DEMO}/decisions`);
  await expect(row(page, "NEWEST-1")).toContainText("Denied");
  await inspect(page, "search");
  for (let count = 1; count <= 26; count++)
    await decide(DEMO, { ...sample("jordan"), id: `PAGED-${count}`, received: "2025-03-04" });
  await field(page, "Received from").fill("2025-03-04");
  await field(page, "Received to").fill("2025-03-04");
  await button(page, "Search").click();
  const found = group(page, "Decisions").getByRole("link");
  await expect(found).toHaveCount(25);
  await link(page, "Next page").click();
  await expect(found).toHaveText(["PAGED-1"]);
  await page.reload();
  await expect(field(page, "Received to")).toHaveValue("2025-03-04");
  await field(page, "Outcome").selectOption("Denied");
  await button(page, "Search").click();
  await expect(page.getByText("No decision matches")).toBeVisible();
  await link(page, "Clear").click();
  await expect(field(page, "Outcome")).toHaveValue("");
});

test("the policy reads in plain English", async ({ page }) => {
  await page.goto(`${DEMO}/policy`);
  await expect(region(page, "Affordability rules")).toContainText("debt-to-income ratio is at most 43%");
  await inspect(page, "policy");
});
