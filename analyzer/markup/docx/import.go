package docx

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"strings"

	"plainly/analyzer/prose"
)

// Importer reads a web page or a text that a Word file holds whole (w:altChunk). It sets the document's exported fields.
type Importer func(mediaType string, content []byte) (*Document, error)

const (
	maxImported = 4 << 20
	wordType    = "application/vnd.openxmlformats-officedocument.wordprocessingml."
)

// imports holds what is needed to read a file's imported parts.
type imports struct {
	// importer is nil in a Word file that is itself imported.
	importer Importer
	// partNames holds each part's name by its relationship, and mediaTypes its type by its name or its extension.
	partNames, mediaTypes map[string]string
	// imported counts their bytes, and importTally what they add to the file's own tally.
	imported    uint64
	importTally tally
}

// importPart adds the paragraphs of an imported part, or names it as unread.
func (r *reader) importPart(f *frame, id string) {
	imported, err := r.readImport(id)
	if err != nil {
		r.leaveUnread(f, fmt.Sprintf("an imported part was not read (%v); open the file in Word and save it to merge that part", err))
		return
	}
	r.hold(f.place(f.tag.Start), f.cell)
	for _, unread := range imported.Unread {
		r.Unread = append(r.Unread, Unread{len(r.drafts) + unread.Paragraph, unread.Message})
	}
	for _, from := range imported.Paragraphs {
		p := r.newDraft()
		p.text, p.kind, p.generated, p.quoted = []byte(from.Of(imported.Text)), from.Kind, from.Generated, from.Quoted
		if len(p.text) > 0 {
			p.atoms = []atom{{text: prose.Span{End: len(p.text)}, shell: r.current}}
		}
		for _, mark := range from.Marks {
			p.marks = append(p.marks, Mark{mark.Shift(-from.Start), mark.Kind})
		}
	}
	f.story.unfinished = nil
	r.release(place{})
}

func (r *reader) readImport(id string) (*Document, error) {
	if r.importer == nil || r.inNotes {
		return nil, errors.New("it lies in a note or in another imported part")
	}
	if r.partNames == nil {
		if err := r.listImports(); err != nil {
			return nil, err
		}
	}
	file := r.archive.file(r.partNames[id])
	if file == nil {
		return nil, errors.New("it is missing")
	}
	if file.UncompressedSize64 > maxImported-r.imported {
		return nil, fmt.Errorf("imported parts are read up to %d MiB in all", maxImported>>20)
	}
	r.imported += file.UncompressedSize64
	var content bytes.Buffer
	if err := errors.Join(r.importTally.check(), unpack(file, &content)); err != nil {
		return nil, err
	}
	name := strings.ToLower(file.Name)
	mediaType, ok := r.mediaTypes["/"+name]
	if !ok {
		mediaType = r.mediaTypes[path.Ext(name)]
	}
	if strings.HasPrefix(mediaType, wordType) {
		return read(content.Bytes(), &r.importTally, nil)
	}
	imported, err := r.importer(mediaType, content.Bytes())
	if err != nil {
		return nil, err
	}
	r.importTally.blocks += len(imported.Paragraphs)
	r.importTally.text += len(imported.Text)
	return imported, r.importTally.check()
}

func (r *reader) listImports() error {
	r.partNames, r.mediaTypes, r.importTally = map[string]string{}, map[string]string{}, *r.archive.tally
	var types struct {
		Defaults []struct {
			Extension string `xml:"Extension,attr"`
			Type      string `xml:"ContentType,attr"`
		} `xml:"Default"`
		Overrides []struct {
			Part string `xml:"PartName,attr"`
			Type string `xml:"ContentType,attr"`
		} `xml:"Override"`
	}
	if err := r.archive.decode(contentTypesName, &types); err != nil {
		return err
	}
	for _, t := range types.Defaults {
		r.mediaTypes["."+strings.ToLower(t.Extension)] = t.Type
	}
	for _, t := range types.Overrides {
		r.mediaTypes[strings.ToLower(t.Part)] = t.Type
	}
	for _, related := range r.related.All {
		r.partNames[related.ID] = r.related.nameOf(related)
	}
	return nil
}
