package settings

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"plainly/analyzer/prose"
	"plainly/analyzer/safefile"
)

// Change is an edit to a settings file.
type Change struct {
	Path   string
	Exists bool
	// Content is the file's text before the edit, without the BOM.
	Content, bom string
	Edit         prose.Edit
}

// acceptTerm returns the change that adds a term to the settings file at path, which need not exist. All else in the
// file stays as it is written.
func acceptTerm(path, term string) (Change, error) {
	raw, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Change{}, err
	}
	if !utf8.Valid(raw) {
		return Change{}, fmt.Errorf("%s: save it as UTF-8, so that a term can be added", path)
	}
	c := Change{Path: path, Exists: err == nil, Content: strings.TrimPrefix(string(raw), "\ufeff")}
	c.bom = string(raw[:len(raw)-len(c.Content)])
	before, err := Parse(path, c.Content)
	if err != nil || slices.Contains(before.Terms, term) {
		return c, err
	}
	c.Edit = termEdit(c.Content, strconv.Quote(term))
	if after, err := Parse(path, c.result()); err != nil || !slices.Equal(after.Terms, append(before.Terms, term)) {
		return Change{}, fmt.Errorf("%s: cannot add %q to its terms", path, term)
	}
	return c, nil
}

func (c Change) result() string {
	return prose.Apply(c.Content, []prose.Edit{c.Edit})
}

// Save writes the changed file.
func (c Change) Save(ctx context.Context) error {
	return safefile.Replace(ctx, c.Path, strings.NewReader(c.bom+c.result()))
}

func insertion(at int, text string) prose.Edit {
	return prose.Edit{Span: prose.Span{Start: at, End: at}, Text: text}
}

func spanOf(node *unstable.Node) prose.Span {
	return prose.Span{Start: int(node.Raw.Offset), End: int(node.Raw.Offset + node.Raw.Length)}
}

var (
	exampleLine = regexp.MustCompile(`^#\s*terms\s*=.*\]\s*$`)
	// tableComments are the comment lines right above a table, which belong to it. "#:schema" must stay on top.
	tableComments = regexp.MustCompile(`(?m)(^[ \t]*#([^:\n].*)?\n)*^[^\n]*\z`)
	itemLineEnd   = regexp.MustCompile(`^([ \t]*,)?([ \t]*(?:#[^\r\n]*)?)(\r?\n)`)
)

// termEdit adds to the list of terms or, where there is none, writes one above the first table.
func termEdit(content, quoted string) prose.Edit {
	newline := "\n"
	if strings.Contains(content, "\r\n") {
		newline = "\r\n"
	}
	line := "terms = [" + quoted + "]"
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(content))
	afterExample, afterKey, table := 0, 0, -1
	for table < 0 && parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.Comment {
			if exampleLine.Match(node.Data) {
				afterExample = spanOf(node).Start + 1
			}
			continue
		}
		key := node.Key()
		key.Next()
		switch {
		case node.Kind != unstable.KeyValue:
			table = spanOf(key.Node()).Start
		case strings.EqualFold(string(key.Node().Data), "terms"):
			return itemEdit(content, spanOf(key.Node()).End, node.Value(), quoted)
		default:
			afterKey = spanOf(node).End
		}
	}
	switch after := cmp.Or(afterExample, afterKey); {
	case after > 0:
		return insertion(after+strings.IndexAny(content[after:]+"\n", "\r\n"), newline+line)
	case table >= 0:
		return insertion(tableComments.FindStringIndex(content[:table])[0], line+newline+newline)
	case content != "" && !strings.HasSuffix(content, "\n"):
		line = newline + line
	}
	return insertion(len(content), line+newline)
}

// itemEdit adds an item to a list: on a line of its own if the last item has one, and else beside that.
func itemEdit(content string, keyEnd int, list *unstable.Node, quoted string) prose.Edit {
	var last prose.Span
	for items := list.Children(); items.Next(); {
		if items.Node().Kind == unstable.String {
			last = spanOf(items.Node())
		}
	}
	if last.End == 0 {
		return insertion(keyEnd+strings.IndexByte(content[keyEnd:], '[')+1, quoted)
	}
	indent := content[strings.LastIndexByte(content[:last.Start], '\n')+1 : last.Start]
	rest := itemLineEnd.FindStringSubmatch(content[last.End:])
	if rest == nil || !blank(indent) {
		return insertion(last.End, ", "+quoted)
	}
	comma, comment, newline := rest[1], rest[2], rest[3]
	return prose.Edit{
		Span: prose.Span{Start: last.End, End: last.End + len(comma) + len(comment)},
		Text: cmp.Or(comma, ",") + comment + newline + indent + quoted + strings.TrimSpace(comma),
	}
}
