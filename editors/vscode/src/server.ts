import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  LanguageClient,
  LSPErrorCodes,
  type RequestType,
  ResponseError,
  RevealOutputChannelOn,
  ShowMessageNotification,
  State,
  type TextDocumentPositionParams,
} from "vscode-languageclient/node";
import { findExecutable, machineSettings } from "./executable";
import type { HoverLink } from "./hover";
import { complain, reasonOf } from "./messages";
import { type Sentences, sentencesRequest } from "./protocol";

const documentSelector = ["plaintext", "markdown", "html", "latex", "org"].flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

export function isChecked(document: vscode.TextDocument): boolean {
  return vscode.languages.match(documentSelector, document) > 0;
}

/** The language server's process, and the requests made of it. */
export class Server {
  readonly log = vscode.window.createOutputChannel("Plainly", { log: true });
  private readonly update = new vscode.EventEmitter<void>();
  /** Fires when the server starts, stops or publishes findings. */
  readonly onDidUpdate = this.update.event;
  private client: LanguageClient | undefined;
  private problem = "The server has stopped.";
  /** Starts and stops wait for each other, and requests wait for both. */
  private settled = Promise.resolve();

  constructor(
    private readonly extensionPath: string,
    private readonly link: HoverLink,
  ) {}

  restart(): Promise<void> {
    return (this.settled = this.stop().then(() => this.start()));
  }

  stop(): Promise<void> {
    return (this.settled = this.settled.then(async () => {
      const client = this.client;
      this.client = undefined;
      // The client kills a server that does not answer, and then throws.
      await client?.dispose().catch((error: unknown) => {
        this.log.warn(reasonOf(error));
      });
    }));
  }

  async configure(change: vscode.ConfigurationChangeEvent): Promise<void> {
    if (machineSettings.some((name) => change.affectsConfiguration(`plainly.${name}`))) {
      await this.restart();
    } else if (change.affectsConfiguration("plainly")) {
      await this.settled;
      // The server answers by asking for its section.
      if (this.client?.isRunning()) await this.client.sendNotification(DidChangeConfigurationNotification.type, { settings: null });
    }
  }

  /** Returns a document's sentences. Like every request, it throws CancellationError if the document changes meanwhile. */
  async sentences(document: vscode.TextDocument, token: vscode.CancellationToken): Promise<Sentences> {
    return this.request(sentencesRequest, document, {}, token);
  }

  /** Asks about the sentence at the cursor. */
  async atCursor<Result>(
    type: RequestType<TextDocumentPositionParams, Result | null, void>,
    editor: vscode.TextEditor,
    token: vscode.CancellationToken,
  ): Promise<Result> {
    const { line, character } = editor.selection.start;
    const result = await this.request(type, editor.document, { position: { line, character } }, token);
    if (!result) throw new NoSentence();
    return result;
  }

  private async request<Params, Result>(
    type: RequestType<Params, Result, void>,
    document: vscode.TextDocument,
    params: Omit<Params, "textDocument">,
    token: vscode.CancellationToken,
  ): Promise<Result> {
    const version = document.version;
    await this.settled;
    if (!this.client || this.client.state === State.Stopped) throw new Error(this.problem);
    const textDocument = this.client.code2ProtocolConverter.asTextDocumentIdentifier(document);
    const outdated = () => token.isCancellationRequested || document.isClosed || document.version !== version;
    try {
      const result = await this.client.sendRequest<Result>(type.method, { ...params, textDocument }, token);
      if (!outdated()) return result;
    } catch (error) {
      if (!outdated() && !(error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified)) throw error;
    }
    throw new vscode.CancellationError();
  }

  private async start(): Promise<void> {
    try {
      const client = new LanguageClient("plainly", "Plainly", await findExecutable(this.extensionPath), {
        documentSelector,
        outputChannel: this.log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        initializationOptions: () => vscode.workspace.getConfiguration().get("plainly"),
        middleware: {
          // VS Code's own themes paint these hard words blue, which in Explain means plain. The request is still
          // made: it readies the explanation, and a hover opened from the keyboard does not wait for a slow one.
          provideDocumentHighlights: async (document, position, token, next) => {
            await next(document, position, token);
            return null;
          },
          provideHover: async (document, position, token, next) => {
            const hover = await next(document, position, token);
            return hover && this.link.addTo(hover, document, position);
          },
          // VS Code would show a failure as it is, and its message may quote the settings file.
          executeCommand: async (command, args, next) => {
            try {
              await next(command, args);
            } catch (error) {
              complain(`Plainly: ${reasonOf(error)}`);
            }
          },
          handleDiagnostics: (uri, diagnostics, next) => {
            next(uri, diagnostics);
            this.update.fire();
          },
        },
      });
      client.onDidChangeState(() => {
        this.update.fire();
      });
      client.onNotification(ShowMessageNotification.type, ({ message }) => {
        complain(message);
      });
      await client.start();
      this.client = client;
      this.problem = "The server has stopped.";
    } catch (error) {
      this.problem = `The server cannot start: ${reasonOf(error)}`;
      this.log.error(this.problem);
      complain(`Plainly: ${this.problem}`);
      this.update.fire();
    }
  }
}

export class NoSentence extends Error {
  constructor() {
    super("Put the cursor in a sentence that Plainly checks.");
  }
}
