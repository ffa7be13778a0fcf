// Run by ../test.sh. The tests share one editor, and each starts with no file open.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, beforeEach, test } from "node:test";
import { CodeServer } from "./code-server.mjs";
import { Editor, eventually, notice, oneLine } from "./editor.mjs";

const languages = { en: "English", hu: "Hungarian", lt: "Lithuanian" };
/** Every notice has a hard sentence here. */
const hard = { line: 5, place: "Ln 5, Col 1" };
const hardEnglish = oneLine(/In the event that[^.]*\./.exec(notice("en"))[0]);
const markup = "<b>form</b> $(zap) [link](command:plainly.showLog)";

const codeServer = new CodeServer();
let editor, page;

before(async () => {
  page = await codeServer.start({
    ...Object.fromEntries(Object.keys(languages).map((code) => [`notice.${code}.md`, notice(code)])),
    "ő.txt": hardEnglish.replace("documentation", markup),
    // Were any of these obeyed, every test would fail.
    ".vscode/settings.json": JSON.stringify(
      Object.fromEntries(["path", "runtime", "device", "classifier", "parser", "rewriter"].map((name) => [`plainly.${name}`, "/from/the/workspace"])),
    ),
  });
  editor = new Editor(page);
  await page.getByRole("treeitem", { name: "notice.en.md" }).waitFor();
  await editor.command("View: Focus Problems");
});

beforeEach(async () => {
  await page.keyboard.press("Escape");
  for (let tabs; (tabs = await page.locator(".tabs-container .tab").count()) > 0; ) {
    await editor.command("View: Revert and Close Editor");
    await eventually(async () => assert.ok((await page.locator(".tabs-container .tab").count()) < tabs));
  }
  await editor.command("Notifications: Clear All Notifications");
  codeServer.setMachineSettings({});
});

after(() => codeServer.stop());

async function openChecked(name, language = "English") {
  await editor.open(name);
  await editor.status.getByText(new RegExp(`${language}, [1-9] to revise`)).waitFor();
}

function hardFinding() {
  return eventually(async () => {
    const finding = (await editor.findings()).find(({ place }) => place === hard.place);
    assert.ok(finding, `there is a finding at ${hard.place}`);
    return finding;
  });
}

async function findingIsUpdated(before) {
  await eventually(async () => {
    const now = (await editor.findings()).find(({ place }) => place === hard.place);
    assert.notEqual(now?.score, before.score);
  });
}

for (const [code, language] of Object.entries(languages)) {
  test(`${language}: a finding, its hover, and a rewrite that updates it`, async () => {
    await openChecked(`notice.${code}.md`, language);
    await editor.underlines.first().waitFor();
    const finding = await hardFinding();

    await editor.goTo(hard.line, 3);
    const hover = await editor.showHover(notice(code).split("\n")[hard.line - 1].slice(0, 20));
    const lead = oneLine(await editor.hover.locator("strong").first().innerText());
    assert.ok(lead.startsWith(`${finding.headline}. `), hover);
    assert.match(lead, /[„“].+[“”]/, "the cause quotes the sentence");
    await eventually(async () => assert.ok((await hardFinding()).message.includes(lead)));
    assert.match(hover, /^│ \u2003+\S/m, "the outline indents a clause");
    assert.match(hover, /\+0\.\d\d/);
    await page.keyboard.press("Escape");

    const original = await editor.text();
    await editor.command("Plainly: Rewrite Sentence");
    const best = editor.rewrites.locator("section").first();
    const rewritten = await best.locator(".result").innerText();
    const sentence = (await best.locator(".changes :not(ins)").allTextContents()).join("");
    assert.equal((await best.locator(".changes :not(del)").allTextContents()).join(""), rewritten);
    assert.notEqual(rewritten, sentence);
    await eventually(async () => assert.equal(await editor.text(), original));

    await best.getByRole("button", { name: "Apply" }).click();
    await eventually(async () => assert.equal(await editor.text(), original.replace(sentence, oneLine(rewritten))));
    assert.notEqual(await editor.text(), original);
    await findingIsUpdated(finding);
  });
}

test("the workspace is untrusted", async () => {
  assert.match(await page.locator('[id^="status.workspaceTrust"]').innerText(), /Restricted Mode/);
});

test("a rewrite is a code action too", async () => {
  await openChecked("notice.en.md");
  const finding = await hardFinding();
  await editor.goTo(hard.line, 3);
  // VS Code drops the bulb if its actions arrive before the editor has the focus back, until the cursor moves.
  await eventually(async () => {
    await page.keyboard.press("ArrowRight");
    await editor.code.locator(".lightBulbWidget").waitFor({ timeout: 5000 });
  });
  await editor.command("Refactor...");
  await page.locator(".action-widget .monaco-list-row.focused", { hasText: "Rewrite: " }).waitFor();
  await page.keyboard.press("Enter");
  await eventually(async () => assert.ok(!(await editor.text()).includes(hardEnglish)));
  await findingIsUpdated(finding);
});

test("the next hardest goes down the ranking and starts again", async () => {
  await openChecked("notice.en.md");
  await hardFinding();
  const findings = await editor.findings();
  const position = page.locator('[id="status.editor.selection"]');
  const visited = [];
  for (let step = 0; step <= findings.length; step++) {
    const before = await position.innerText();
    await editor.status.click();
    await eventually(async () => assert.notEqual(await position.innerText(), before));
    visited.push(oneLine(await position.innerText()));
    // The arrow moves the cursor only if the click has left the focus in the text.
    await page.locator(".editor-instance .monaco-editor.focused").waitFor();
    await page.keyboard.press("ArrowRight");
    await eventually(async () => assert.notEqual(oneLine(await position.innerText()), visited.at(-1)));
    await page.keyboard.insertText("x");
    await page.keyboard.press("Backspace");
  }
  assert.equal(visited.pop(), visited[0]);
  assert.equal(new Set(visited).size, findings.length);
  const scoreAt = (at) => findings.find(({ place }) => place === at).score;
  assert.deepEqual(visited.map(scoreAt), findings.map(({ score }) => score));
});

test("the hover leads to the rewrites, and has no other link", async () => {
  await openChecked("ő.txt");
  await editor.showHover("In the event that");
  assert.deepEqual(await editor.hover.locator('a[data-href^="command:"]').allInnerTexts(), ["Show rewrites"]);
  await editor.hover.getByText("Show rewrites").click();
  assert.ok((await editor.rewrites.locator(".result").first().innerText()).includes(markup));
  await editor.rewrites.getByRole("button", { name: "Apply" }).first().click();
  await page.locator("iframe.webview").waitFor({ state: "hidden" });
  await page.locator(".editor-instance .monaco-editor.focused").waitFor();
  await eventually(async () => assert.ok(!(await editor.text()).includes("In the event that")));
});

test("an accepted term is written to the workspace's settings file", async () => {
  await openChecked("notice.en.md");
  await hardFinding();
  await editor.goTo(hard.line, 10);
  await editor.command("Quick Fix...");
  const action = page.locator(".action-widget .monaco-list-row", { hasText: "Accept “event”" });
  await action.waitFor();
  while (!(await action.getAttribute("class")).includes("focused")) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  const file = join(codeServer.workspace, ".plainly.toml");
  await eventually(() => assert.equal(readFileSync(file, "utf8"), 'terms = ["event"]\n'));
  rmSync(file);
});

test("explain colours the words until the text changes", async () => {
  await openChecked("notice.en.md");
  const finding = await hardFinding();
  await editor.goTo(hard.line, 3);
  await editor.command("Plainly: Explain Sentence");
  const shown = oneLine(await editor.notification(finding.headline).locator(".notification-list-item-message").innerText());
  assert.match(shown, /\)\. .*“.+”/, "the cause quotes the sentence");
  await eventually(async () => assert.ok((await hardFinding()).message.includes(shown), shown));
  const colours = () =>
    editor.code
      .locator('[class*="TextEditorDecorationType"]')
      .evaluateAll((all) => all.map((word) => word.ownerDocument.defaultView.getComputedStyle(word).backgroundColor));
  await eventually(async () => assert.ok((await colours()).some((colour) => colour.startsWith("rgba(255, "))));
  await page.keyboard.insertText(" ");
  await eventually(async () => assert.deepEqual(await colours(), []));
});

test("markup in a sentence stays text, and a rewrite of older text cannot be applied", async () => {
  await openChecked("ő.txt");
  await editor.command("Plainly: Rewrite Sentence");
  assert.ok((await editor.rewrites.locator(".result").first().innerText()).includes(markup));
  assert.equal(await editor.rewrites.locator("main b, main a").count(), 0);

  await editor.code.click();
  await page.keyboard.insertText(" More.");
  await editor.rewrites.getByText("The text has changed").waitFor();
  assert.equal(await editor.rewrites.locator("button:enabled").count(), 0);
});

test("an untitled buffer is checked, under the editor's settings", async () => {
  await editor.command("File: New Untitled Text File");
  await page.locator('.monaco-editor.focused[data-uri^="untitled:"]').waitFor();
  await page.keyboard.insertText(hardEnglish);
  await editor.status.getByText("English, 1 to revise").waitFor();
  await editor.underlines.first().waitFor();

  codeServer.setMachineSettings({ "plainly.thresholds": { review: 1, hard: 1 } });
  await editor.status.getByText("English, 0 to revise").waitFor();
  await editor.underlines.first().waitFor({ state: "detached" });
});

test("a mistake in the settings is quoted as text", async () => {
  await openChecked("notice.en.md");
  codeServer.setMachineSettings({ "plainly.language": markup });
  const message = editor.notification("command:plainly.showLog");
  await message.waitFor();
  assert.equal(await message.locator(".notification-list-item-message a").count(), 0);
});

test("restart replaces the server's process", async () => {
  await openChecked("notice.en.md");
  const [first] = codeServer.servers();
  assert.ok(first);
  await editor.command("Plainly: Restart Server");
  await eventually(() => assert.deepEqual(codeServer.servers().map(({ id }) => id === first.id), [false]));
  await hardFinding();
});

test("a server that cannot start says why, and starts once that is mended", async () => {
  await openChecked("notice.en.md");
  for (const [settings, reason] of [
    [{ "plainly.path": "/missing/plainly" }, "/missing/plainly: there is no such file"],
    [{ "plainly.path": "./plainly" }, "plainly.path must be an absolute path"],
    [{ "plainly.path": "/bin/true" }, "/bin/true is not Plainly"],
    [{ "plainly.device": "abacus" }, 'invalid argument "abacus"'],
    [{ "plainly.runtime": "/missing/runtime.so" }, "/missing/runtime.so"],
  ]) {
    codeServer.setMachineSettings(settings);
    await editor.notification(reason).waitFor();
    await editor.status.locator(".codicon-error").waitFor();
    await editor.command("Notifications: Clear All Notifications");
  }
  codeServer.setMachineSettings({});
  await editor.status.getByText("to revise").waitFor();
  await hardFinding();
});

test("the server exits when the extension host is killed", async () => {
  const [server] = codeServer.servers();
  process.kill(server.host, "SIGKILL");
  await eventually(() => assert.ok(!codeServer.servers().some(({ id }) => id === server.id)));
});
