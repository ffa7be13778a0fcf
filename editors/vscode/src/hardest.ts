import * as vscode from "vscode";
import { inform } from "./messages";
import type { Step } from "./protocol";
import { toRange } from "./ranges";

/** Puts the cursor on the next sentence of the server's round. */
export async function goToStep(editor: vscode.TextEditor, { sentence, rank, total }: Step): Promise<void> {
  if (sentence) {
    const range = toRange(sentence.range);
    editor.selection = new vscode.Selection(range.start, range.start);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    vscode.window.setStatusBarMessage(`Sentence ${rank} of ${total}, hardest first`, 4000);
  } else {
    inform("Plainly has flagged no sentence in this document.");
  }
  // A click on the status bar takes the focus, and the writer wants to type.
  await vscode.commands.executeCommand("workbench.action.focusActiveEditorGroup");
}
