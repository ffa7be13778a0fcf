// Package models embeds the default bundles.
package models

import "embed"

// Embedded holds the folders "classifier", "parser" and "rewriter".
//
//go:embed classifier parser rewriter
var Embedded embed.FS
