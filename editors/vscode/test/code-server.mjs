// Runs code-server with the VSIX installed, in a temporary home, and opens it in Chromium.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const quietEditor = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.reduceMotion": "on",
  "workbench.editor.languageDetection": false,
  "workbench.editor.empty.hint": "hidden",
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.wordWrap": "on",
  "files.autoSave": "off",
  "git.enabled": false,
};

export class CodeServer {
  home = mkdtempSync(join(tmpdir(), "plainly-vscode-"));
  workspace = join(this.home, "notices");
  #data = join(this.home, "data");
  #process;
  #browser;

  /** Starts the editor on a folder of these files, which it does not trust, and returns its page. */
  async start(files, userSettings = {}, pageOptions = {}) {
    process.once("exit", () => this.#kill());
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(1));
    for (const [name, text] of Object.entries(files)) write(join(this.workspace, name), text);
    write(join(this.#data, "User/settings.json"), JSON.stringify({ ...quietEditor, ...userSettings }));
    this.setMachineSettings({});

    const { CODE_SERVER, CHROMIUM, PLAINLY_VSIX } = process.env;
    const password = randomUUID();
    // With this PATH and an empty home, the server can use only what the VSIX holds.
    const env = { HOME: this.home, PATH: `${dirname(CODE_SERVER)}:/usr/bin:/bin`, PASSWORD: password, EXTENSIONS_GALLERY: "{}" };
    const folders = ["--user-data-dir", this.#data, "--extensions-dir", join(this.home, "extensions")];
    const flags = [...folders, "--disable-telemetry", "--disable-update-check"];
    execFileSync(CODE_SERVER, [...flags, "--install-extension", PLAINLY_VSIX], { env });
    this.#process = spawn(CODE_SERVER, [...flags, "--bind-addr", "127.0.0.1:0", "--disable-proxy"], {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const address = await listeningAddress(this.#process.stdout);

    this.#browser = await chromium.launch({
      executablePath: CHROMIUM,
      args: ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    // The editor draws only the lines in view, so a whole notice must fit, even beside its rewrites.
    const page = await this.#browser.newPage({ viewport: { width: 1280, height: 1300 }, locale: "en-GB", ...pageOptions });
    page.setDefaultTimeout(180_000);
    await page.request.post(`${address}login`, { form: { password }, maxRedirects: 0 });
    await page.goto(`${address}?folder=${encodeURIComponent(this.workspace)}`);
    return page;
  }

  setMachineSettings(settings) {
    write(join(this.#data, "Machine/settings.json"), JSON.stringify(settings));
  }

  /** Returns the process ids of this editor's language servers, and of the extension hosts that started them. */
  servers() {
    const listing = execFileSync("ps", ["-ww", "-eo", "pid,ppid,args"], { encoding: "utf8" }).split("\n");
    return listing
      .filter((line) => line.includes(this.home) && line.includes("/plainly serve"))
      .map((line) => line.match(/\d+/g).map(Number))
      .map(([id, host]) => ({ id, host }));
  }

  async stop() {
    await this.#browser?.close();
    this.#kill();
  }

  #kill() {
    // The negative id is the process group: the extension host and its language server too.
    if (this.#process?.exitCode === null) process.kill(-this.#process.pid, "SIGKILL");
    this.#process = undefined;
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** The editor watches these files, and must never read half of one. */
function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.new`, text);
  renameSync(`${path}.new`, path);
}

function listeningAddress(output) {
  return new Promise((resolve, reject) => {
    createInterface(output)
      .on("line", (line) => {
        const address = /HTTP server listening on (\S+)/.exec(line)?.[1];
        if (address) resolve(address);
      })
      .on("close", () => reject(new Error("code-server stopped before it listened")));
  });
}
