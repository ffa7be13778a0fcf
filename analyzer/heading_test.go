package analyzer_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/analyzer/markup"
)

func TestClauseLaidOutAsAHeadingIsFlagged(t *testing.T) {
	const title = "Procedure for the submission and assessment of applications for the reimbursement of expenditure"
	const clause = "Notwithstanding the foregoing, remittance of the outstanding balance shall be effected by the lessee"
	for format, layout := range map[markup.Format]string{
		markup.Text: "%s\n\nPay now.", markup.Markdown: "# %s", markup.HTML: "<h2>%s</h2>", markup.LaTeX: `\section{%s}`, markup.Org: "* %s",
	} {
		for _, text := range []string{clause, hardEnglish, hardHungarian, hardLithuanian} {
			for _, text := range []string{text, strings.TrimSuffix(text, ".")} {
				assert.True(t, judged(t, usual, format, fmt.Sprintf(layout, text)).Sentences[0].Verdict.Flagged(), "%s: %s", format, text)
			}
		}
		assert.True(t, judged(t, usual, format, fmt.Sprintf(layout, title)).Sentences[0].Exempt, format)
	}
}

func TestClauseLaidOutAsAHeadingInWordIsFlagged(t *testing.T) {
	for name, want := range map[string]int{"clause-in-heading-style": 2, "clause-with-outline-level": 2, "no-full-stop": 1} {
		file, err := os.Open(filepath.Join("markup", "testdata", "word", name+".docx"))
		require.NoError(t, err)
		parsed, err := markup.Read(file, markup.DOCX, "")
		require.NoError(t, err)
		require.NoError(t, file.Close())
		d, err := usual.Split(parsed)
		require.NoError(t, err)
		require.NoError(t, usual.Judge(t.Context(), d, nil))
		for _, s := range d.Sentences[:want] {
			assert.True(t, s.Verdict.Flagged(), "%s: %s", name, s.Text)
		}
	}
}
