import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { Session } from "./session.js";

const markupName = `<img src=name.png onerror=alert(1)> "a" &amp; <i>'b'.txt`;
const markup = `<script>alert(2)</script> <img src=text.png onerror=alert(3)> "><u>&lt;</u> {{.Title}}`;
// The audit lists a word, with its sentence, once it has counted five times.
const markupText = `In the event that ${markup} is utilised, the applicant shall be notified forthwith.\n\n`.repeat(5);
const documents = ["en.md", "hu.md", "lt.md", markupName];
const pages = ["check.html", "audit.html"];

let session;
/** The flagged sentences as `check --format json` gives them. */
let flagged;
let audit;

function sentences() {
  const report = JSON.parse(session.plainly("check", "--all", "--fail-on=never", "--format=json", ...documents));
  return report.files.flatMap((file) => file.sentences);
}

/** Sets thresholds that give both verdicts and flag the markup, whatever the model scores. */
function flagBothWays() {
  session.write(".plainly.toml", "[thresholds]\nreview = 0.0\nhard = 1.0\n");
  const scores = sentences().filter((s) => s.verdict === "review").map((s) => s.score);
  session.write(".plainly.toml", `[thresholds]\nreview = 0.0\nhard = ${(Math.min(...scores) + Math.max(...scores)) / 2}\n`);
}

before(async () => {
  session = await Session.start();
  for (const language of ["en", "hu", "lt"]) {
    session.write(`${language}.md`, readFileSync(new URL(`../../testdata/notice.${language}.md`, import.meta.url)));
  }
  session.write(markupName, markupText);
  flagBothWays();
  flagged = sentences().filter((s) => ["hard", "review"].includes(s.verdict));
  const check = ["check", "--fail-on=never", "--format=html", "--top=2"];
  session.plainly(...check, "--output=check.html", ...documents);
  session.plainly(...check, "--output=markup.html", markupName);
  session.plainly("audit", "--format=html", "--output=audit.html", "en.md", markupName);
  audit = JSON.parse(session.plainly("audit", "--format=json", "en.md", markupName));
});

after(() => session.close());

async function open(t, name, options) {
  const opened = await session.open(name, options);
  t.after(() => opened.page.close());
  return opened;
}

const focused = (page) => page.evaluate(() => document.activeElement.id);

const focusIsShown = (page) =>
  page.evaluate(() => {
    const { top, bottom } = document.activeElement.getBoundingClientRect();
    return top < innerHeight && bottom > 0 && getComputedStyle(document.activeElement).outlineStyle !== "none";
  });

async function tabTo(page, selector) {
  for (let presses = 0; presses < 200; presses++) {
    await page.keyboard.press("Tab");
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

const style = (page, selector, property) =>
  page.locator(selector).first().evaluate((element, name) => getComputedStyle(element)[name], property);

/** The text that is hidden, or that lies in a box which scrolls or clips it. */
const unseenText = (page) =>
  page.evaluate(() => {
    const clips = (box) =>
      getComputedStyle(box).overflow !== "visible" && (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth);
    return [...document.body.querySelectorAll(":not(.control, .control *)")]
      .filter((element) => element.textContent.trim() && (!element.checkVisibility() || clips(element)))
      .map((element) => element.textContent.trim());
  });

for (const name of [...pages, "markup.html"]) {
  // The page's own policy is lifted, or it would hide a fault in the escaping.
  test(`${name} loads nothing and shows markup as text`, async (t) => {
    const { page, events } = await open(t, name, { bypassCSP: true });
    await page.emulateMedia({ media: "print" });
    await page.waitForLoadState("networkidle");
    assert.deepEqual(events, []);
    assert.equal(await page.locator("script, img, u, link, iframe, [onerror], [src], [href]:not([href^='#'])").count(), 0);
    const shown = await page.locator("main").innerText();
    assert.ok(shown.includes(markup), "the document's markup is shown");
    assert.ok((await page.locator("body").innerText()).includes(markupName), "the file's name is shown");
  });
}

test("markup stays text in the title, the list and the rewrites", async (t) => {
  const { page } = await open(t, "markup.html", { bypassCSP: true });
  assert.equal(await page.title(), `Plainly: ${markupName}`);
  assert.ok((await page.locator("#card-1 .sentence").textContent()).includes(markup));
  assert.ok((await page.locator("#card-1 .rewrite").first().textContent()).includes("<script>alert(2)</script>"));
});

test("the list holds the flagged sentences, hardest first, each linked with its place in the text", async (t) => {
  const { page } = await open(t, "check.html");
  const listed = await page.locator(".cards .sentence").allTextContents();
  assert.deepEqual(listed.toSorted(), flagged.map((s) => s.text).toSorted());
  const scores = listed.map((text) => flagged.find((s) => s.text === text).score);
  assert.deepEqual(scores, scores.toSorted((a, b) => b - a));
  for (const [index, text] of listed.entries()) {
    const rank = index + 1;
    assert.equal(await page.locator(`#text-${rank}[href="#card-${rank}"]`).textContent(), text + rank);
    assert.equal(await page.locator(`#card-${rank} a`).getAttribute("href"), `#text-${rank}`);
  }
});

test("each card names its causes, and outlines its sentence with deeper clauses further in", async (t) => {
  const { page } = await open(t, "check.html");
  for (const card of await page.locator(".cards > li").all()) {
    const text = await card.locator(".sentence").textContent();
    const { causes } = flagged.find((s) => s.text === text);
    assert.deepEqual(await card.locator(".cause").allInnerTexts(), causes.map((cause) => cause.message));
  }
  const text = await page.locator("#card-1 .sentence").textContent();
  const { outline } = JSON.parse(session.plainly("explain", "--format=json", text));
  const lines = page.locator("#card-1 .outline li");
  assert.deepEqual(await lines.allInnerTexts(), outline.map((line) => line.text));
  const indents = await lines.evaluateAll((all) => all.map((line) => parseFloat(getComputedStyle(line).marginLeft)));
  assert.deepEqual(indents.map((indent) => indent > 0), outline.map((line) => line.depth > 0));
  assert.ok(indents.some((indent) => indent > 0));
});

for (const [device, width] of [["desktop", 1280], ["phone", 360]]) {
  const viewport = { width, height: 640 };

  test(`on a ${device}, the keyboard goes from a sentence to its advice and back`, async (t) => {
    const { page } = await open(t, "check.html", { viewport });
    const last = flagged.length;
    await tabTo(page, `#text-${last}`);
    await page.keyboard.press("Enter");
    assert.equal(await focused(page), `card-${last}`);
    assert.ok(await focusIsShown(page));

    await tabTo(page, `#card-${last} summary`);
    const advice = page.locator(`#card-${last} details ul li`).first();
    assert.ok(await advice.isHidden());
    await page.keyboard.press("Enter");
    assert.ok(await advice.isVisible());

    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Enter");
    assert.equal(await focused(page), `text-${last}`);
    assert.ok(await focusIsShown(page));
  });

  for (const name of pages) {
    test(`on a ${device}, ${name} needs no sideways scrolling`, async (t) => {
      const { page } = await open(t, name, { viewport });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    });
  }
}

test("on a phone, the audit's column headings keep their words whole", async (t) => {
  const { page } = await open(t, "audit.html", { viewport: { width: 360, height: 640 } });
  const broken = await page.locator("th[scope=col]").evaluateAll((headings) =>
    headings.map((heading) => {
      const range = document.createRange();
      range.selectNodeContents(heading);
      return range.getClientRects().length > heading.textContent.split(" ").length;
    }),
  );
  assert.deepEqual(new Set(broken), new Set([false]));
});

test("the first link skips the document and goes to the list", async (t) => {
  const { page } = await open(t, "check.html");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.equal(await focused(page), "list");
});

test("the keyboard opens a word's example in the audit", async (t) => {
  const { page } = await open(t, "audit.html");
  const example = page.getByText(audit.hard_words[0].example, { exact: true }).first();
  assert.ok(await example.isHidden());
  await tabTo(page, "summary");
  await page.keyboard.press("Enter");
  assert.ok(await example.isVisible());
});

test("the audit charts each word, with its bar in proportion", async (t) => {
  const { page } = await open(t, "audit.html");
  assert.deepEqual(await page.locator("#hard-words .word").allTextContents(), audit.hard_words.map((w) => w.word));
  const widths = await page.locator("#hard-words .bar").evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
  for (const [index, word] of audit.hard_words.entries()) {
    assert.ok(Math.abs(widths[index] / widths[0] - word.mean / audit.hard_words[0].mean) < 0.02, word.word);
  }
});

test("no mark relies on colour alone", async (t) => {
  const { page } = await open(t, "check.html", { forcedColors: "active" });
  for (const [one, other, property] of [
    ["main .hard", "main .review", "textDecorationStyle"],
    [".card-hard", ".card-review", "borderLeftStyle"],
    [".rewrite del", ".rewrite ins", "textDecorationLine"],
  ]) {
    assert.notEqual(await style(page, one, property), await style(page, other, property), `${one} and ${other}`);
  }
  assert.equal(await style(page, "main .review", "textDecorationLine"), "underline");
  assert.ok(await page.locator(".card-hard", { hasText: "Hard to read" }).count());
  assert.ok(await page.locator(".card-review", { hasText: "Worth a second look" }).count());
  const sign = (selector) => page.locator(selector).first().evaluate((word) => getComputedStyle(word, "::after").content);
  assert.notEqual(await sign(".harder"), await sign(".plainer"));
});

for (const name of pages) {
  test(`printing ${name} shows what the screen folds away`, async (t) => {
    const { page } = await open(t, name);
    assert.notDeepEqual(await unseenText(page), []);
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await unseenText(page), []);
  });
}
