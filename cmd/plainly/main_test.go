package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/inference/library"
	"plainly/lsp/lsptest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"plainly": main}) }

func TestScripts(t *testing.T) {
	runtime, err := library.Find(t.Context(), os.Getenv("PLAINLY_RUNTIME"), nil)
	require.NoError(t, err)
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PLAINLY_RUNTIME", runtime.Path)
			env.Setenv("ROOT", root)
			return nil
		},
		Cmds: map[string]func(ts *testscript.TestScript, negated bool, arguments []string){
			// status N ARGUMENTS runs plainly and checks its exit status.
			"status": func(ts *testscript.TestScript, _ bool, arguments []string) {
				got := 0
				if failure, ok := errors.AsType[*exec.ExitError](ts.Exec("plainly", arguments[1:]...)); ok {
					got = failure.ExitCode()
				}
				if strconv.Itoa(got) != arguments[0] {
					ts.Fatalf("exit status %d", got)
				}
			},
			// bytes FILE TEXT writes a file from a Go string literal.
			"bytes": func(ts *testscript.TestScript, _ bool, arguments []string) {
				content, err := strconv.Unquote(`"` + arguments[1] + `"`)
				ts.Check(err)
				ts.Check(os.WriteFile(ts.MkAbs(arguments[0]), []byte(content), 0o600))
			},
			"edit-docx": editDOCX,
			// docx-part FILE NAME prints one part of a Word file.
			"docx-part": func(ts *testscript.TestScript, _ bool, arguments []string) {
				content := []byte(ts.ReadFile(arguments[0]))
				archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
				ts.Check(err)
				part, err := fs.ReadFile(archive, arguments[1])
				ts.Check(err)
				_, err = ts.Stdout().Write(part)
				ts.Check(err)
			},
			"valid-sarif": func(ts *testscript.TestScript, _ bool, _ []string) {
				var log sarif.Report
				ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &log))
				ts.Check(log.Validate())
			},
		},
	})
}

// editDOCX changes a word in a Word file, and saves the archive afresh, as a word processor does.
func editDOCX(ts *testscript.TestScript, _ bool, arguments []string) {
	content := []byte(ts.ReadFile(arguments[0]))
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	ts.Check(err)
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, file := range archive.File {
		from, err := file.Open()
		ts.Check(err)
		part, err := io.ReadAll(from)
		ts.Check(err)
		to, err := writer.Create(file.Name)
		ts.Check(err)
		_, err = to.Write(bytes.Replace(part, []byte("applicant"), []byte("tenant"), 1))
		ts.Check(err)
	}
	ts.Check(writer.Close())
	ts.Check(os.WriteFile(ts.MkAbs(arguments[0]), out.Bytes(), 0o600))
}

func TestTheServerOnStdioAgreesWithCheck(t *testing.T) {
	const path = "../../testdata/notice.hu.md"
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	server := exec.Command("plainly", "serve", "--stdio")
	in, err := server.StdinPipe()
	require.NoError(t, err)
	out, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	client := lsptest.New(out, in)
	require.NoError(t, client.Call("initialize", lsptest.Object{"processId": os.Getpid(), "capabilities": lsptest.Object{}}, nil))
	client.Open("file:///notice.md", "markdown", string(text))
	published, err := client.AwaitDiagnostics(func(lsptest.Published) bool { return true })
	require.NoError(t, err)
	require.NotEmpty(t, published.Diagnostics)
	assert.Equal(t, "hard-sentence", published.Diagnostics[0].Code)

	type sentence struct {
		Text, Verdict  string
		Score, Wording float64
		Hints          []struct{ Rule, Message string }
	}
	var served struct{ Sentences []sentence }
	require.NoError(t, client.Call("plainly/sentences", lsptest.In("file:///notice.md"), &served))
	var checked struct {
		Files []struct{ Sentences []sentence }
	}
	report, err := exec.Command("plainly", "check", "--format", "json", "--fail-on", "never", path).Output()
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(report, &checked))
	require.NotEmpty(t, checked.Files[0].Sentences)
	assert.Subset(t, served.Sentences, checked.Files[0].Sentences)

	require.NoError(t, client.Call("shutdown", nil, nil))
	client.Notify("exit", nil)
	assert.NoError(t, server.Wait())
}
