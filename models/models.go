// Package models embeds the default bundles.
package models

import (
	"embed"
	"unsafe"
)

// Embedded holds the folders "classifier", "parser" and "rewriter".
//
//go:embed classifier parser rewriter
var Embedded embed.FS

// The linker stores each of these once, with the same file in Embedded.
var (
	//go:embed classifier/classifier.onnx
	classifier string
	//go:embed parser/parser.onnx
	parser string
	//go:embed rewriter/encoder.onnx
	encoder string
	//go:embed rewriter/decoder.onnx
	decoder string
)

// Graph returns an int8 graph, which must not be changed. Reading it from Embedded would copy tens of megabytes.
func Graph(name string) []byte {
	content := map[string]string{"classifier": classifier, "parser": parser, "encoder": encoder, "decoder": decoder}[name]
	return unsafe.Slice(unsafe.StringData(content), len(content))
}
