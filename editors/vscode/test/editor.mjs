// What a writer does and sees in VS Code, on a Playwright page.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

export function notice(language) {
  return readFileSync(new URL(`../../../testdata/notice.${language}.md`, import.meta.url), "utf8");
}

export function oneLine(text) {
  return text.replace(/\s+/g, " ").trim();
}

/** Repeats a check until it stops throwing. */
export async function eventually(check) {
  const deadline = Date.now() + 180_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(100);
    }
  }
}

export class Editor {
  constructor(page) {
    this.page = page;
    this.code = page.locator(".editor-instance .monaco-editor").first();
    this.status = page.locator('[id="plainly.plainly.status"]');
    this.underlines = this.code.locator(".squiggly-warning, .squiggly-info");
    this.hover = this.code.locator(".monaco-hover:visible");
    this.rewrites = page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  async open(name) {
    await this.page.getByRole("treeitem", { name }).first().dblclick();
    await this.page.locator(`.monaco-editor.focused[data-uri$="${encodeURIComponent(name)}"]`).waitFor();
  }

  async command(title) {
    await this.#pick(`>${title}`, title);
  }

  async goTo(line, column) {
    await this.#pick(`:${line}:${column}`, `line ${line}`);
    await this.page.locator('[id="status.editor.selection"]', { hasText: `Ln ${line}, Col ${column}` }).waitFor();
  }

  async #pick(query, row) {
    const widget = this.page.locator(".quick-input-widget");
    // An editor that is still closing can take the focus, which closes the list.
    await eventually(async () => {
      await this.page.keyboard.press("F1");
      await widget.locator("input").fill(query, { timeout: 10_000 });
      await widget.locator(".monaco-list-row", { hasText: row }).first().click({ timeout: 20_000 });
    });
    // Left over the text, the pointer would open and close hovers of its own.
    await this.page.mouse.move(0, 0);
  }

  /** Points at the line with these words, again if VS Code closes the hover, and returns the hover's text. */
  showHover(words) {
    const explained = this.hover.filter({ has: this.page.locator("strong") });
    return eventually(async () => {
      if (!(await this.hover.isVisible())) {
        const { x, y, height } = await this.code.locator(".view-line", { hasText: words }).first().boundingBox();
        await this.page.mouse.move(x + 30, y + height / 2);
        await this.page.mouse.move(x + 10, y + height / 2);
      }
      return explained.innerText({ timeout: 5000 });
    });
  }

  notification(text) {
    return this.page.locator(".notification-toast", { hasText: text });
  }

  /** Returns the visible text on one line. The editor keeps its lines in no order. */
  async text() {
    const lines = await this.code.locator(".view-line").evaluateAll((all) => all.map((line) => [line.offsetTop, line.textContent]));
    return oneLine(lines.sort((a, b) => a[0] - b[0]).map(([, text]) => text).join(" "));
  }

  /** Returns the sentences' findings in the Problems panel, hardest first. */
  async findings() {
    const rows = await this.page.locator(".markers-panel .monaco-list-row", { hasText: /(hard|review)-sentence/ }).allInnerTexts();
    return rows
      .map((row) => ({
        headline: /^.*?\(\d\.\d\d\)/.exec(oneLine(row))[0],
        message: oneLine(row),
        score: Number(/\((\d\.\d\d)\)/.exec(row)[1]),
        place: /Ln \d+, Col \d+/.exec(row)[0],
      }))
      .sort((a, b) => b.score - a.score);
  }
}
