package analyzer

import (
	"encoding/json"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"plainly/analyzer/settings"
)

// keptAnalyzers bounds the memory of settings that are no longer in force.
const keptAnalyzers = 64

// Service is what every front calls. It gives each document the analyzer of its settings, and all analyzers one
// reading of each sentence. It is safe for concurrent use.
type Service struct {
	*settings.Layers
	// AllHints gives unflagged sentences every hint too. It is set before the first call of For.
	AllHints bool

	shared    func() shared
	mu        sync.Mutex
	analyzers *lru.Cache[string, *Analyzer]
}

// NewService returns a service whose flags beat every other setting. It asks for the models when it first needs them.
func NewService(models func() Models, flags settings.Settings) *Service {
	return &Service{
		Layers:    settings.NewLayers(flags),
		shared:    sync.OnceValue(func() shared { return newShared(models()) }),
		analyzers: newCache[string, *Analyzer](keptAnalyzers),
	}
}

// For returns a document's analyzer, which is the same one for as long as its settings are. An error is a mistake in
// its settings file, and comes with the analyzer of that file's last sound reading.
func (s *Service) For(path string) (*Analyzer, error) {
	own, mistake := s.Layers.For(path)
	encoded, _ := json.Marshal(own) // Valid settings always encode.
	key := own.File + string(encoded)
	s.mu.Lock()
	defer s.mu.Unlock()
	a, known := s.analyzers.Get(key)
	if !known {
		a = newAnalyzer(s.shared(), own)
		a.AllHints = s.AllHints
		s.analyzers.Add(key, a)
	}
	return a, mistake
}
