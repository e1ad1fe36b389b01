package hindsight

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"ngn/internal/fault"
)

// item is one document to retain. Writing its ID again replaces it.
type item struct {
	ID        string   `json:"document_id"`
	Content   string   `json:"content"`
	Timestamp string   `json:"timestamp"`
	Context   string   `json:"context,omitempty"`
	Tags      []string `json:"tags,omitempty"`
}

type stored struct {
	Text      string    `json:"original_text"`
	Hash      string    `json:"content_hash"`
	Facts     int       `json:"memory_unit_count"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
}

// holds also goes by the hash, since a server can be set to keep no text.
func (s stored) holds(text string) bool {
	return s.Text == text || s.Hash == fmt.Sprintf("%x", sha256.Sum256([]byte(text)))
}

func (c *Client) read(ctx context.Context, bank, id string) (stored, error) {
	var doc stored
	err := c.call(ctx, http.MethodGet, bankPath(bank)+"/documents/"+url.PathEscape(id), nil, &doc)
	return doc, err
}

// write retains a document and reads it back: the server's "success" does not say what it kept.
func (c *Client) write(ctx context.Context, bank string, it item) (stored, error) {
	request := map[string]any{"items": []item{it}, "async": false}
	if err := c.call(ctx, http.MethodPost, bankPath(bank)+"/memories", request, &struct{}{}); err != nil {
		return stored{}, err
	}
	doc, err := c.read(ctx, bank, it.ID)
	if ignoreMissing(err) != nil {
		return doc, err
	}
	if !doc.holds(it.Content) {
		return doc, fault.New(fault.Unavailable, "hindsight: %s was accepted, but does not read back as it was written", it.ID)
	}
	return doc, nil
}

// Document is a text kept in the side bank.
type Document struct {
	Text string
	// UpdatedAt is when it was last put, by the server's clock.
	UpdatedAt time.Time
}

// sideBank is apart from Hermes's bank, anything in which can be recalled into a prompt.
func (c *Client) sideBank() string { return c.settings.Bank + "-ngn-cache" }

// PutDocument keeps text under a name, byte for byte, where Hermes never recalls it. It uses no
// language model.
func (c *Client) PutDocument(ctx context.Context, name, text string) error {
	verbatim := map[string]any{"retain_extraction_mode": "chunks", "enable_observations": false}
	if err := c.call(ctx, http.MethodPut, bankPath(c.sideBank()), verbatim, &struct{}{}); err != nil {
		return err
	}
	// Quoted, because the server strips control characters and refuses an empty text.
	_, err := c.write(ctx, c.sideBank(), item{ID: name, Content: strconv.Quote(text), Timestamp: "unset"})
	return err
}

// GetDocument returns what PutDocument kept, or fails as fault.NotFound.
func (c *Client) GetDocument(ctx context.Context, name string) (Document, error) {
	doc, err := c.read(ctx, c.sideBank(), name)
	if err != nil {
		return Document{}, err
	}
	text, err := strconv.Unquote(doc.Text)
	if err != nil {
		return Document{}, fault.New(fault.NotFound, "hindsight: the server has not kept the text of %s", name)
	}
	return Document{Text: text, UpdatedAt: doc.UpdatedAt}, nil
}
