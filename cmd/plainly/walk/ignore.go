package walk

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// rule is one line of a .gitignore file.
type rule struct {
	// folder is the absolute path that glob is relative to, with a separator at its end.
	folder, glob       string
	keeps, onlyFolders bool
}

// rules are in rising order of precedence.
type rules []rule

// ignore goes by the last rule that matches the path itself. What an ignored folder holds is never asked about.
func (rs rules) ignore(absolute string, isFolder bool) bool {
	for _, r := range slices.Backward(rs) {
		relative := filepath.ToSlash(strings.TrimPrefix(absolute, r.folder))
		if (isFolder || !r.onlyFolders) && doublestar.MatchUnvalidated(r.glob, bytewise(relative)) {
			return !r.keeps
		}
	}
	return false
}

// entering returns the rules for what a folder holds. A repository starts afresh, even inside another.
func (rs rules) entering(folder string) rules {
	if isRepository(folder) {
		rs = readRules(folder, filepath.Join(".git", "info", "exclude"))
	}
	return slices.Concat(rs, readRules(folder, ".gitignore"))
}

func isRepository(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, ".git"))
	return err == nil
}

// inherited returns the rules of the folders above, up to the repository's root. A folder that they ignore was
// asked for by name, so they do not apply to it.
func inherited(folder string) rules {
	var below []string
	at := folder
	for ; !isRepository(at); at = filepath.Dir(at) {
		if at == filepath.Dir(at) {
			return nil
		}
		below = append(below, at)
	}
	var rs rules
	for _, next := range slices.Backward(below) {
		if rs = rs.entering(at); rs.ignore(next, true) {
			return nil
		}
		at = next
	}
	return rs
}

// unpadded leaves out the spaces at a line's end, unless a backslash keeps one.
var unpadded = regexp.MustCompile(`^(?: *(?:[^\\ ]|\\.?))*`)

func readRules(folder, name string) rules {
	content, _ := os.ReadFile(filepath.Join(folder, name)) // Most folders have none.
	folder = strings.TrimSuffix(folder, string(filepath.Separator)) + string(filepath.Separator)
	var rs rules
	for line := range strings.Lines(strings.TrimPrefix(string(content), "\ufeff")) {
		line = unpadded.FindString(bytewise(strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")))
		if line == "" || line[0] == '#' {
			continue
		}
		r := rule{folder: folder}
		line, r.keeps = strings.CutPrefix(line, "!")
		line, r.onlyFolders = strings.CutSuffix(line, "/")
		if r.glob = globOf(line); doublestar.ValidatePattern(r.glob) {
			rs = append(rs, r)
		}
	}
	return rs
}

// bytewise makes each byte a character, because git's ? and [] match bytes.
func bytewise(text string) string {
	characters := make([]rune, len(text))
	for i := range len(text) {
		characters[i] = rune(text[i])
	}
	return string(characters)
}

var (
	// special matches the parts of a pattern that git and doublestar may read differently, and escapes, which hide them.
	special    = regexp.MustCompile(`\\.|\[[!^]?\]?(?:\[:[a-z]+:\]|\\.|[^\]\\])*\]|\*{2,}|[{}]`)
	namedClass = strings.NewReplacer(
		"[:alnum:]", "0-9A-Za-z", "[:alpha:]", "A-Za-z", "[:blank:]", " \t", "[:cntrl:]", "\x01-\x1f\x7f", "[:digit:]", "0-9",
		"[:graph:]", `\!-.0-~`, "[:lower:]", "a-z", "[:print:]", " -.0-~", "[:punct:]", "\\!-.:-@[-`{-~", "[:space:]", " \t\n\r",
		"[:upper:]", "A-Z", "[:xdigit:]", "0-9A-Fa-f")
)

// globOf turns git's pattern into doublestar's.
func globOf(pattern string) string {
	anchored := strings.Contains(pattern, "/")
	names := strings.Split(strings.TrimPrefix(pattern, "/"), "/")
	for i, name := range names {
		if len(name) > 1 && strings.Trim(name, "*") == "" {
			names[i] = "**"
		} else {
			names[i] = special.ReplaceAllStringFunc(name, translate)
		}
	}
	// For git, a/** is what a holds and not a itself, so a later line can take a file in it back.
	if names[len(names)-1] == "**" {
		names = append(names, "*")
	}
	if !anchored {
		names = slices.Insert(names, 0, "**")
	}
	return strings.Join(slices.CompactFunc(names, func(a, b string) bool { return a == "**" && b == "**" }), "/")
}

func translate(part string) string {
	switch part[0] {
	case '*':
		return "*"
	case '{', '}':
		return `\` + part
	case '[':
		opening, members := "[", part[1:]
		if members[0] == '!' || members[0] == '^' {
			opening, members = "[!", members[1:]
		}
		if len(members) > 1 && members[0] == ']' {
			members = `\` + members
		}
		if opening == "[!" {
			// In git no class matches a slash. It goes in as a range, so that it cannot start one.
			opening += "/-/"
		}
		return opening + namedClass.Replace(members)
	}
	return part
}
