package markup

import (
	"fmt"
	"regexp"
	"strings"

	"plainly/analyzer/prose"
)

var (
	directive = regexp.MustCompile(`^\s*plainly-(ignore|off|on)(?:$|[\s:])`)
	// nearDirective matches what was meant as one, but not a remark such as "plainly wrong".
	nearDirective = regexp.MustCompile(`(?i)^[\s-]*pl[ai]{1,2}(?:nl{0,2}|ln?)e?y` +
		`(?:[-_–—]\w|[\s:=-]*(?:on|off?|ignore[\w-]*|disable[\w-]*|enable|skip|end|start|stop)\s*(?:$|:))`)
	visibleDirective = regexp.MustCompile(`plainly-(?:ignore|off|on)\b`)
)

// directives is the state that ignore comments leave.
type directives struct {
	// off is set inside a plainly-off region, and ignore until the paragraph that plainly-ignore names has ended.
	off, ignore bool
	// offAt and ignoreAt are the offsets of the comments that set them.
	offAt, ignoreAt int
}

// comment obeys the comment with this content at an offset, and reports whether it was a directive.
// One that trails text on its line silences the paragraph that it stands in.
func (c *collector) comment(content string, at int, trailing bool) bool {
	const longest = 80
	content = strings.TrimSpace(content)
	if content = content[:min(len(content), longest)]; !strings.HasPrefix(strings.ToLower(strings.TrimLeft(content, "- ")), "pl") {
		return false
	}
	match := directive.FindStringSubmatch(content)
	if match == nil {
		if nearDirective.MatchString(content) {
			c.notice(at, fmt.Sprintf("%q has no effect: write plainly-ignore, plainly-off or plainly-on", content))
		}
		return false
	}
	if match[1] != "ignore" || !trailing {
		c.takesList = c.takesList && c.Empty()
		c.end()
	}
	switch off := match[1] == "off"; {
	case match[1] == "ignore":
		c.ignore, c.ignoreAt = true, at
	case off && c.off:
		c.notice(at, "plainly-off comes before the earlier one was closed by plainly-on")
	case !off && !c.off:
		c.notice(at, "plainly-on has no plainly-off before it")
	default:
		c.off, c.offAt = off, at
	}
	return true
}

// noticeVisibleDirective names a directive that is not written as its format's comment, and so is part of a block's text.
func (c *collector) noticeVisibleDirective(block *prose.Block) {
	start := strings.Index(block.Text, "plainly-")
	if start < 0 || block.Ignored {
		return
	}
	const longest = len("plainly-ignore ")
	name := visibleDirective.FindString(block.Text[start:min(start+longest, len(block.Text))])
	if at := (span{Start: start, End: start + len(name)}); name != "" && !block.Protects(at) {
		c.notice(block.ToSource(at).Start, name+" has no effect here: it is part of the text, and not an ignore comment of this format")
	}
}

func (c *collector) noticeOpenDirectives() {
	if c.off {
		c.notice(c.offAt, "plainly-off is never closed by plainly-on, so nothing after it is checked")
	}
	if c.ignore {
		c.notice(c.ignoreAt, "plainly-ignore has no text after it")
	}
}

// followsText reports whether anything but indentation stands before an offset on its line.
func followsText(source string, offset int) bool {
	before := strings.TrimRight(source[:offset], " \t")
	return before != "" && before != bom && !strings.HasSuffix(before, "\n") && !strings.HasSuffix(before, "\r")
}

// anchor says where a comment that silences a paragraph can be written.
type anchor struct {
	offset int
	// trailing is set where the comment goes after the paragraph's text, because a line of its own would break a list or a table.
	trailing bool
}

// IgnoreEdit returns the edit that silences a block with the format's plainly-ignore comment. Blocks that
// share a paragraph of the source, as inline bullets do, are silenced together. The result is false for
// a format without comments, and for a block that is silenced already.
func (d *Document) IgnoreEdit(block int) (prose.Edit, bool) {
	if block < 0 || block >= len(d.anchors) || d.Format == DOCX || d.Blocks[block].Ignored {
		return prose.Edit{}, false
	}
	at := d.anchors[block]
	prefix, newline := linePrefix(d.Source, at.offset), prose.LineEnding(d.Source, at.offset)
	if d.Format != Markdown {
		prefix = prefix[:len(prefix)-len(strings.TrimLeft(prefix, " \t"))]
	}
	const tag = "<!-- plainly-ignore -->"
	var text string
	switch {
	case d.Format == Text:
		text = "[plainly-ignore]" + newline
	case d.Format == LaTeX:
		text = "% plainly-ignore" + newline + prefix
	case d.Format == Org && at.trailing:
		text = " @@comment:plainly-ignore@@"
	case d.Format == Org:
		text = "# plainly-ignore" + newline + prefix
	case at.trailing:
		text = " " + tag
	case d.Format == HTML && followsText(d.Source, at.offset):
		text = tag
	default:
		text = tag + newline + prefix
	}
	return prose.Edit{Span: span{Start: at.offset, End: at.offset}, Text: text}, true
}
