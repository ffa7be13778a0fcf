import * as vscode from "vscode";
import { WordColours } from "./explanation";
import { goToStep } from "./hardest";
import { HoverLink } from "./hover";
import { complain, inform, reasonOf } from "./messages";
import { explainRequest, nextHardestRequest, rewritesRequest } from "./protocol";
import { RewritesPanel } from "./rewrites";
import { isChecked, NoSentence, Server } from "./server";
import { Status } from "./status";

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const link = new HoverLink();
  const server = (running = new Server(context.extensionPath, link));
  const status = new Status(server);
  const colours = new WordColours();
  const panel = new RewritesPanel(vscode.Uri.joinPath(context.extensionUri, "media"));
  const refresh = status.refresh.bind(status);

  context.subscriptions.push(
    link,
    status,
    colours,
    panel,
    editorCommand("plainly.nextHardest", "checking", async (editor, token) => {
      await goToStep(editor, await server.atCursor(nextHardestRequest, editor, token));
    }),
    editorCommand("plainly.explain", "explaining", async (editor, token) => {
      colours.show(editor, await server.atCursor(explainRequest, editor, token));
    }),
    editorCommand("plainly.rewrite", "rewriting", async (editor, token) => {
      panel.show(editor, await server.atCursor(rewritesRequest, editor, token));
    }),
    vscode.commands.registerCommand("plainly.clearExplanation", colours.dispose.bind(colours)),
    vscode.commands.registerCommand("plainly.restart", () => server.restart()),
    vscode.commands.registerCommand("plainly.showLog", () => {
      server.log.show();
    }),
    vscode.workspace.onDidChangeConfiguration((change) => server.configure(change)),
    vscode.window.onDidChangeActiveTextEditor(refresh),
    // A change of a document's language arrives as an opening.
    vscode.workspace.onDidOpenTextDocument(refresh),
    server.onDidUpdate(refresh),
  );
  refresh();
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

/** Registers a command on the active editor. Running it again cancels the run before. */
function editorCommand(
  name: string,
  activity: string,
  run: (editor: vscode.TextEditor, token: vscode.CancellationToken) => Promise<void>,
): vscode.Disposable {
  let request: vscode.CancellationTokenSource | undefined;
  return vscode.commands.registerCommand(name, async () => {
    const editor = vscode.window.activeTextEditor;
    if (!editor || !isChecked(editor.document)) {
      inform("Plainly checks text, Markdown, HTML, LaTeX and Org.");
      return;
    }
    request?.cancel();
    const { token } = (request = new vscode.CancellationTokenSource());
    try {
      await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: `Plainly is ${activity}` }, () => run(editor, token));
    } catch (error) {
      if (error instanceof NoSentence) inform(error.message);
      else if (!(error instanceof vscode.CancellationError)) complain(`Plainly: ${reasonOf(error)}`);
    }
  });
}
