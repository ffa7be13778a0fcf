// Package buffer applies a series of an editor's changes to a text, each at a cost that barely depends on its length.
package buffer

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

// chunkBytes is about the most that a chunk holds, and so what a change has to scan.
const chunkBytes = 256

// Position is a line and a column, both from 0.
type Position struct{ Line, Column int }

func (p Position) compare(q Position) int {
	return cmp.Or(cmp.Compare(p.Line, q.Line), cmp.Compare(p.Column, q.Column))
}

// plus returns where a text ends that starts at p, and would end at q on its own.
func (p Position) plus(q Position) Position {
	if q.Line == 0 {
		q.Column += p.Column
	}
	return Position{p.Line + q.Line, q.Column}
}

// from is the inverse of plus.
func (p Position) from(start Position) Position {
	if p.Line == start.Line {
		p.Column -= start.Column
	}
	return Position{p.Line - start.Line, p.Column}
}

// Buffer is a text under change.
type Buffer struct {
	root *chunk
	unit prose.Unit
}

// New returns a buffer whose columns count a unit.
func New(text string, unit prose.Unit) *Buffer {
	b := &Buffer{unit: unit}
	b.root = b.chunks(text)
	return b
}

// Replace puts text between two positions, which are read as prose.Lines reads them.
func (b *Buffer) Replace(start, end Position, text string) {
	if end.compare(start) < 0 {
		start, end = end, start
	}
	// The chunks that only touch the range are taken too, since a CR and an LF may meet at either end of it.
	before, rest := b.root.split(Position{}, func(_, chunkEnd Position) bool { return chunkEnd.compare(start) < 0 })
	origin := before.extent()
	touched, after := rest.split(origin, func(chunkStart, _ Position) bool { return chunkStart.compare(end) <= 0 })
	// A position inside a character or past a line's end stands for an earlier one, which may be at a chunk's start.
	before, previous := before.split(Position{}, func(_, chunkEnd Position) bool { return chunkEnd != origin })
	origin = before.extent()

	old := join(previous, touched).String()
	lines := prose.NewLines(old)
	offset := func(p Position) int {
		p = p.from(origin)
		return lines.Offset(p.Line, p.Column, b.unit)
	}
	b.root = join(join(before, b.chunks(old[:offset(start)]+text+old[offset(end):])), after)
}

func (b *Buffer) String() string { return b.root.String() }

// chunks cuts a text into even parts, never inside a character or a CRLF.
func (b *Buffer) chunks(text string) *chunk {
	if text == "" {
		return nil
	}
	if len(text) > chunkBytes {
		cut := len(text) / 2
		for limit := cut + utf8.UTFMax; cut < limit && (!utf8.RuneStart(text[cut]) || text[cut-1:cut+1] == "\r\n"); {
			cut++
		}
		return join(b.chunks(text[:cut]), b.chunks(text[cut:]))
	}
	line, column := prose.NewLines(text).Position(len(text), b.unit)
	return (&chunk{text: text, own: Position{line, column}, priority: rand.Uint32()}).with(nil, nil)
}

// chunk is a node of a treap: the chunks are in the order of the text, and random priorities keep the tree shallow.
type chunk struct {
	text        string
	left, right *chunk
	priority    uint32
	// own is where text would end on its own, and whole is the same for the subtree.
	own, whole Position
}

func (c *chunk) extent() Position {
	if c == nil {
		return Position{}
	}
	return c.whole
}

func (c *chunk) with(left, right *chunk) *chunk {
	c.left, c.right, c.whole = left, right, left.extent().plus(c.own).plus(right.extent())
	return c
}

// split parts a tree that starts at origin into the first chunks, for which goesLeft holds, and the others.
func (c *chunk) split(origin Position, goesLeft func(start, end Position) bool) (left, right *chunk) {
	if c == nil {
		return nil, nil
	}
	start := origin.plus(c.left.extent())
	if end := start.plus(c.own); goesLeft(start, end) {
		left, right = c.right.split(end, goesLeft)
		return c.with(c.left, left), right
	}
	left, right = c.left.split(origin, goesLeft)
	return left, c.with(right, c.right)
}

func join(left, right *chunk) *chunk {
	switch {
	case left == nil || right == nil:
		return cmp.Or(left, right)
	case left.priority > right.priority:
		return left.with(left.left, join(left.right, right))
	}
	return right.with(join(left, right.left), right.right)
}

func (c *chunk) String() string {
	var out strings.Builder
	c.writeTo(&out)
	return out.String()
}

func (c *chunk) writeTo(out *strings.Builder) {
	if c != nil {
		c.left.writeTo(out)
		out.WriteString(c.text)
		c.right.writeTo(out)
	}
}
