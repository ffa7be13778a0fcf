// Package docx reads the paragraphs of a Word document, and writes a copy of it with comments.
package docx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"plainly/analyzer/prose"
)

var errNotWord = errors.New("this is not a Word document; save it as .docx or plain text")

// archive is the ZIP file that holds a document's parts.
type archive struct {
	zip   *zip.Reader
	files map[string]*zip.File
	size  uint64
	// tally has counted the surveyed parts.
	tally    *tally
	surveyed map[*zip.File]bool
}

func openArchive(data []byte, counted *tally) (*archive, error) {
	// The directory costs several times its size to open, so its entries are counted first, by their signature.
	if bytes.Count(data, []byte("PK\x01\x02")) > maxParts {
		return nil, prose.TooMany("parts", maxParts)
	}
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("this is not a DOCX file, or it is damaged (%w); save it again as .docx", err)
	}
	a := &archive{zip: reader, files: map[string]*zip.File{}, size: uint64(len(data)), tally: counted, surveyed: map[*zip.File]bool{}}
	for _, file := range reader.File {
		a.files[strings.ToLower(file.Name)] = file
	}
	return a, nil
}

// file returns a part, or nil where there is none. Names ignore letter case.
func (a *archive) file(name string) *zip.File { return a.files[strings.ToLower(name)] }

// survey holds an XML part to the limits without keeping any of it.
func (a *archive) survey(name string) error {
	file := a.file(name)
	if file == nil || a.surveyed[file] {
		return nil
	}
	a.surveyed[file] = true
	// The stated size can be trusted, because archive/zip fails on a part that outgrows it.
	if err := a.tally.addPart(file.UncompressedSize64); err != nil {
		return err
	}
	return unpack(file, &surveyor{tally: a.tally})
}

// read returns an XML part, or "" where there is none.
func (a *archive) read(name string) (string, error) {
	file := a.file(name)
	if err := a.survey(name); err != nil || file == nil {
		return "", err
	}
	var content strings.Builder
	content.Grow(int(file.UncompressedSize64))
	err := unpack(file, &content)
	return content.String(), err
}

func unpack(file *zip.File, out io.Writer) error {
	reader, err := file.Open()
	if err == nil {
		_, err = io.Copy(out, reader)
		err = errors.Join(err, reader.Close())
	}
	if err != nil && !errors.Is(err, prose.ErrPastLimit) {
		return damaged(file.Name, err)
	}
	return err
}

// decode unmarshals a part, if there is one.
func (a *archive) decode(name string, value any) error {
	content, err := a.read(name)
	if err != nil || content == "" {
		return err
	}
	if err := xml.NewDecoder(strings.NewReader(content)).Decode(value); err != nil {
		return damaged(name, err)
	}
	return nil
}

// scan visits the tokens of a part.
func (a *archive) scan(name string, visit func(xml.Token)) error {
	content, err := a.read(name)
	if err != nil {
		return err
	}
	return tokens(name, content, func(token xml.Token, _ prose.Span) { visit(token) })
}

// tokens visits the tokens of a part's content, each with its range.
func tokens(name, content string, visit func(xml.Token, prose.Span)) error {
	decoder := xml.NewDecoder(strings.NewReader(content))
	for {
		start := int(decoder.InputOffset())
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return damaged(name, err)
		}
		visit(token, prose.Span{Start: start, End: int(decoder.InputOffset())})
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name && a.Name.Space != "xmlns" {
			return a.Value
		}
	}
	return ""
}

// tagName returns the name of the element that a text starts with, with its prefix.
func tagName(tag string) string { return tag[1:strings.IndexAny(tag, " \t\r\n/>")] }

func damaged(part string, err error) error {
	return fmt.Errorf("the DOCX file is damaged: %q: %w", part, err)
}

type relationship struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

// relationships lists what a part refers to.
type relationships struct {
	folder string
	All    []relationship `xml:"Relationship"`
}

func relationshipsName(part string) string {
	folder, name := path.Split(part)
	return folder + "_rels/" + name + ".rels"
}

// relationshipsOf returns the relationships of a part, or for "" those of the whole file.
func (a *archive) relationshipsOf(part string) (relationships, error) {
	found := relationships{folder: path.Dir(part)}
	err := a.decode(relationshipsName(part), &found)
	return found, err
}

// targets returns the names of the parts of a kind, such as "header".
func (r relationships) targets(kind string) []string {
	var names []string
	for _, related := range r.All {
		if path.Base(related.Type) == kind {
			names = append(names, r.nameOf(related))
		}
	}
	return names
}

// target returns the name of the part of a kind, such as "styles", or "".
func (r relationships) target(kind string) string { return append(r.targets(kind), "")[0] }

func (r relationships) nameOf(related relationship) string {
	if absolute, ok := strings.CutPrefix(related.Target, "/"); ok {
		return absolute
	}
	return path.Join(r.folder, related.Target)
}
