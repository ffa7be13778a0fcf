import * as vscode from "vscode";

const command = "plainly.rewriteHovered";

/** Puts a link to the rewrites above the server's hover. */
export class HoverLink implements vscode.Disposable {
  /** The link carries only a position, so that no name or text of the user's is ever in trusted Markdown. */
  private hovered: vscode.Uri | undefined;
  private readonly registration = vscode.commands.registerCommand(command, async (line: number, character: number) => {
    if (!this.hovered) return;
    const shown = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find((editor) => editor?.document.uri === this.hovered);
    const selection = new vscode.Range(line, character, line, character);
    await vscode.window.showTextDocument(this.hovered, { viewColumn: shown?.viewColumn, selection });
    await vscode.commands.executeCommand("plainly.rewrite");
  });

  /** The server's own part, which quotes the user's words, stays untrusted. */
  addTo(hover: vscode.Hover, document: vscode.TextDocument, { line, character }: vscode.Position): vscode.Hover {
    this.hovered = document.uri;
    const link = new vscode.MarkdownString(`[Show rewrites](command:${command}?${encodeURIComponent(JSON.stringify([line, character]))})`);
    link.isTrusted = { enabledCommands: [command] };
    return new vscode.Hover([link, ...hover.contents], hover.range);
  }

  dispose(): void {
    this.registration.dispose();
  }
}
