// What the tests of tournaments do in a tab.
import { until } from "../support/wait.js";

export const attach = (tab, label, content) =>
  tab.page
    .getByLabel(label)
    .setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(content) });
export const follow = (tab, name) => tab.page.getByRole("link", { name, exact: true }).first().click();
export const type = (tab, name, text) =>
  tab.page.getByRole("dialog").getByLabel(name, { exact: true }).fill(text);

export async function save(tab, label = "Save") {
  await tab.press(label);
  await tab.page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Waits until the rows, without their buttons' signs, read like this. */
export async function expectRows(tab, selector, wanted) {
  let rows;
  const read = () =>
    tab.page.$$eval(selector, (all) => all.map((row) => row.innerText.replace(/[\s⋯]+/g, " ").trim()));
  await until(
    () => `${wanted.join(" | ")}, and not ${rows.join(" | ")}`,
    async () => `${(rows = await read())}` === `${wanted}`,
  );
}
