package inference

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"

	"plainly/models"
)

// formatVersion is the newest bundle format that this build reads.
const formatVersion = 1

// manifest is the part of manifest.json that every kind of bundle has.
type manifest struct {
	FormatVersion int               `json:"format_version"`
	Kind          string            `json:"kind"`
	Languages     []string          `json:"languages"`
	Window        int               `json:"window"`
	Fold          map[string]string `json:"fold"`
	SHA256        map[string]string `json:"sha256"`
}

type encoderShape struct {
	Layers int `json:"num_hidden_layers"`
	Width  int `json:"hidden_size"`
}

// bundle is a folder of graphs, a tokenizer and a manifest.
type bundle struct {
	manifest
	files fs.FS
	// folder is empty for an embedded bundle.
	folder string
}

// openBundle opens a folder, or the embedded default, and reads the manifest's further fields into details.
func openBundle(kind, folder string, details any) (*bundle, error) {
	b := &bundle{files: os.DirFS(folder), folder: folder}
	if folder == "" {
		b.files, _ = fs.Sub(models.Embedded, kind) // It fails only on a malformed name.
	}
	content, err := fs.ReadFile(b.files, "manifest.json")
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(content, &b.manifest); err != nil {
		return nil, fmt.Errorf("manifest.json is damaged: %w", err)
	}
	switch {
	case b.FormatVersion > formatVersion:
		return nil, fmt.Errorf("it has format %d, and this Plainly reads up to %d: upgrade Plainly", b.FormatVersion, formatVersion)
	case b.Kind != kind:
		return nil, fmt.Errorf("manifest.json says that its kind is %q", b.Kind)
	case b.FormatVersion < 1 || b.Window < 8 || len(b.SHA256) == 0:
		return nil, fmt.Errorf("manifest.json is damaged: it lacks a format version, a window or checksums")
	}
	if err := json.Unmarshal(content, details); err != nil {
		return nil, fmt.Errorf("manifest.json is damaged: %w", err)
	}
	if folder != "" {
		return b, b.verify()
	}
	return b, nil
}

func (b *bundle) verify() error {
	for name, want := range b.SHA256 {
		file, err := b.files.Open(name)
		if err != nil {
			return err
		}
		hash := sha256.New()
		_, err = io.Copy(hash, file)
		_ = file.Close()
		if err != nil {
			return err
		}
		if hex.EncodeToString(hash.Sum(nil)) != want {
			return fmt.Errorf("%s is damaged: its checksum is not the one in manifest.json", name)
		}
	}
	return nil
}

func bundleError(kind, folder string, err error) error {
	if folder == "" {
		return fmt.Errorf("cannot load the built-in %s: %w", kind, err)
	}
	return fmt.Errorf("cannot load the %s bundle %s: %w", kind, folder, err)
}
