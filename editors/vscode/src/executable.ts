import { execFile } from "node:child_process";
import { isAbsolute, join } from "node:path";
import { promisify } from "node:util";
import { workspace } from "vscode";
import type { Executable } from "vscode-languageclient/node";

const flagSettings = ["runtime", "device", "classifier", "parser", "rewriter"];

/** The settings that choose what runs. Their scope is the machine, so no workspace can set them. */
export const machineSettings = ["path", ...flagSettings];

function setting(name: string): string {
  const value = workspace.getConfiguration("plainly").get<string>(name, "");
  if (value && name !== "device" && !isAbsolute(value)) {
    throw new Error(`plainly.${name} must be an absolute path, and is “${value}”.`);
  }
  return value;
}

/** Returns the server's command, or throws the reason why it cannot run. */
export async function findExecutable(extensionPath: string): Promise<Executable> {
  const command = setting("path") || join(extensionPath, "server", process.platform === "win32" ? "plainly.exe" : "plainly");
  const flags = flagSettings.filter(setting).map((name) => `--${name}=${setting(name)}`);
  // The default is the workspace's folder, where a system's loader may look for libraries.
  const options = { cwd: extensionPath };

  // The language client reports only a closed connection, so a short run finds out first what is wrong.
  const { stdout } = await promisify(execFile)(command, ["version", ...flags], { ...options, timeout: 30_000 }).catch(
    (error: unknown) => {
      const { code, signal, stderr } = error as { code?: string | number; signal?: string; stderr?: string };
      const reason = code === "ENOENT" ? "there is no such file" : stderr?.trim().slice(0, 400) || `it failed with ${code ?? String(signal)}`;
      throw new Error(`${command}: ${reason}. Check the setting plainly.path, or install the package for this platform.`);
    },
  );
  if (!stdout.startsWith("plainly version")) {
    throw new Error(`${command} is not Plainly. Check the setting plainly.path.`);
  }
  return { command, args: ["serve", ...flags], options };
}
