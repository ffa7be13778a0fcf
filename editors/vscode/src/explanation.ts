import * as vscode from "vscode";
import { inform } from "./messages";
import type { Explanation } from "./protocol";
import { toRange } from "./ranges";

/** Shares of the strongest word's value: below the first a word has no colour, and from the second a strong one. */
const faintShare = 0.1;
const strongShare = 0.5;

function colourOf(share: number): string | undefined {
  if (Math.abs(share) >= strongShare) return share > 0 ? "muchHarder" : "muchPlainer";
  if (Math.abs(share) >= faintShare) return share > 0 ? "harder" : "plainer";
  return undefined;
}

/** Colours a sentence's words in place: red toward hard, blue toward plain. */
export class WordColours implements vscode.Disposable {
  private types: vscode.TextEditorDecorationType[] = [];
  private listeners: vscode.Disposable[] = [];

  show(editor: vscode.TextEditor, { words, headline, causes, advice }: Explanation): void {
    this.dispose();
    const strongest = Math.max(...words.map(({ value }) => Math.abs(value)));
    this.types = ["muchHarder", "harder", "plainer", "muchPlainer"].map((colour) => {
      const type = vscode.window.createTextEditorDecorationType({
        backgroundColor: new vscode.ThemeColor(`plainly.${colour}`),
        borderRadius: "3px",
      });
      const coloured = words.filter(({ value }) => colourOf(value / strongest) === colour);
      editor.setDecorations(type, coloured.map(({ range }) => toRange(range)));
      return type;
    });
    this.listeners = [
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document === editor.document && contentChanges.length > 0) this.dispose();
      }),
      vscode.window.onDidChangeVisibleTextEditors((visible) => {
        if (!visible.includes(editor)) this.dispose();
      }),
    ];
    void vscode.commands.executeCommand("setContext", "plainly.explained", true);
    inform([`${headline}.`, causes[0]?.message, advice[0]].filter(Boolean).join(" "), { title: "Rewrite", command: ["plainly.rewrite"] });
  }

  dispose(): void {
    vscode.Disposable.from(...this.types.splice(0), ...this.listeners.splice(0)).dispose();
    void vscode.commands.executeCommand("setContext", "plainly.explained", false);
  }
}
