package walk

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var tree = []string{
	"a.md", "n1.md", "nx.md", "n].md", "n-.md", "ő.md", "{a,b}.md", "#a.md", "!a.md", "a b.md", "docs/keep.md", "docs/a.md",
	"docs/n1.md", "docs/sub/keep.md", "docs/sub/docs/a.md", "n/a.md", "sub/a.md", "sub/docs/keep.md", "sub/a.md.d/b.md", "space /a.md",
}

func git(t *testing.T, folder string, arguments ...string) string {
	cmd := exec.Command("git", arguments...)
	// A hook that runs the tests sets GIT_DIR, and the user's own excludes must not count.
	cmd.Dir, cmd.Env = folder, []string{"GIT_CONFIG_NOSYSTEM=1", "HOME=" + folder}
	out, err := cmd.Output()
	require.NoError(t, err)
	return string(out)
}

func repository(t *testing.T) string {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is the reference, and is not installed")
	}
	root := t.TempDir()
	git(t, root, "init", "--quiet")
	for _, name := range tree {
		put(t, root, name, "")
	}
	return root
}

func put(t *testing.T, root, name, content string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(root, name), []byte(content), 0o600))
}

func walked(folder string) (found []string) {
	Documents(folder, Visitor{Document: func(path string) {
		found = append(found, filepath.ToSlash(path[len(folder)+1:]))
	}})
	return found
}

func agreesWithGit(t *testing.T, folder string, about ...any) {
	kept := strings.Split(git(t, folder, "ls-files", "-z", "--others", "--exclude-standard"), "\x00")
	kept = slices.DeleteFunc(kept, func(path string) bool { return !strings.HasSuffix(path, ".md") })
	assert.ElementsMatch(t, kept, walked(folder), "%q", about)
}

var patterns = []string{
	"docs/**", "docs/*", "docs/", "/docs", "docs", "docs/**/", "**/docs", "**/docs/**", "docs/**/keep.md", "docs/keep.md", "keep.md",
	"*", "*/", "**", "***", "/*", "*/*", "/**/a.md", "**/**/a.md", "*.md", "a.md", "/a.md", "./a.md", "a.md/", "a.md*", "d**s", "**.md", "sub/docs",
	"n[!0-9].md", "n[^0-9].md", "n[0-9].md", "n[]].md", "n[!]].md", "n[x-].md", "n[!-x].md", "n[[:digit:]].md", "n[![:alpha:]].md",
	"n[[:punct:]].md", "n[!x]a.md", "n?a.md", "n[.md", "?.md", "??.md", "ő.md", "{a,b}.md", "#a.md", `\#a.md`, `\!a.md`, "a b.md", "a.md  ",
	" a.md", `space\ `, "space ", `a.md\`, "/", "",
}

func TestEachPatternIgnoresWhatGitDoes(t *testing.T) {
	root := repository(t)
	for _, content := range append([]string{"docs/**\n!docs/keep.md", "docs/\n!docs/keep.md", "\ufeffa.md\r\nn1.md\r\n", "*\n!*/\n!a.md"}, patterns...) {
		put(t, root, ".gitignore", content)
		agreesWithGit(t, root, content)
	}
}

func TestRulesInSeveralFilesCombineAsInGit(t *testing.T) {
	root, random := repository(t), rand.New(rand.NewPCG(1, 2))
	for range 150 {
		var contents []any
		for _, name := range []string{".git/info/exclude", ".gitignore", "docs/.gitignore"} {
			content := ""
			for range random.IntN(4) {
				content += []string{"", "!"}[random.IntN(2)] + patterns[random.IntN(len(patterns))] + "\n"
			}
			put(t, root, name, content)
			contents = append(contents, content)
		}
		agreesWithGit(t, root, contents...)
	}
}

func TestAFolderInheritsRulesUnlessTheyIgnoreIt(t *testing.T) {
	root := repository(t)
	put(t, root, ".gitignore", "docs/**\n!docs/keep.md\n")
	agreesWithGit(t, filepath.Join(root, "docs"))
	assert.Equal(t, []string{"docs/a.md", "keep.md"}, walked(filepath.Join(root, "docs", "sub")))
}
