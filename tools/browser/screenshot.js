// Draws the README's picture from the English sample notice.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Session } from "./session.js";

const root = join(import.meta.dirname, "../..");
const session = await Session.start();
try {
  session.write("notice.md", readFileSync(join(root, "testdata/notice.en.md")));
  session.plainly("check", "--fail-on=never", "--format=html", "--output=report.html", "notice.md");
  const { page } = await session.open("report.html", { viewport: { width: 1100, height: 720 } });
  await page.screenshot({ path: join(root, "docs/images/report.png") });
} finally {
  await session.close();
}
