// Plainly's own requests, as docs/server.md describes them. Only the fields that the extension reads are declared.
import {
  type Range,
  RequestType,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
  type TextEdit,
} from "vscode-languageclient/node";

export interface Sentence {
  text: string;
  language: string | null;
  score: number | null;
  verdict: "plain" | "review" | "hard" | "unchecked";
  range: Range;
}

export interface Sentences {
  version: number;
  language: string | null;
  sentences: Sentence[];
}

export interface Step {
  sentence: Sentence | null;
  rank: number;
  total: number;
}

export interface Explanation extends Sentence {
  version: number;
  headline: string;
  words: { value: number; range: Range }[];
  causes: { message: string }[];
  advice: string[];
}

export interface Rewrites extends Sentence {
  version: number;
  rewrites: {
    text: string;
    source: "rule" | "model";
    score: number;
    diff: { change: "kept" | "removed" | "added"; text: string }[];
    edits: TextEdit[];
  }[];
}

export const sentencesRequest = new RequestType<{ textDocument: TextDocumentIdentifier }, Sentences, void>("plainly/sentences");
export const nextHardestRequest = new RequestType<TextDocumentPositionParams, Step | null, void>("plainly/nextHardest");
export const explainRequest = new RequestType<TextDocumentPositionParams, Explanation | null, void>("plainly/explain");
export const rewritesRequest = new RequestType<TextDocumentPositionParams, Rewrites | null, void>("plainly/rewrites");
