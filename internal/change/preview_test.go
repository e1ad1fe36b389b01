package change_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/change"
	"ngn/internal/jira"
)

// A field that is added to a kind of change fails this test until the preview shows it.
func TestThePreviewShowsAllThatIsWritten(t *testing.T) {
	// These are the site's own ids for things that the preview names.
	ids := []string{"Ticket.TypeID", "Transition.ID", "Transition.FromID", "Transition.ToID", "Page.SpaceID"}
	for _, name := range []string{"Ticket", "Comment", "Transition", "Page", "Section"} {
		content := change.Content{Kind: change.Kind(strings.ToLower(name)), Site: "<Site>"}
		shown := []string{"<Site>"}
		for field, value := range reflect.ValueOf(&content).Elem().FieldByName(name).Fields() {
			text := name + "." + field.Name
			if value.Kind() == reflect.String {
				value.SetString("<" + text + ">")
			} else {
				value.Set(reflect.ValueOf([]jira.Field{{Name: "Team", Text: "<" + text + ">", Value: []byte("1")}}))
			}
			if !slices.Contains(ids, text) {
				shown = append(shown, "<"+text+">")
			}
		}
		frozen, err := content.Freeze()
		require.NoError(t, err)
		thawed, err := change.Thaw(frozen)
		require.NoError(t, err)
		_, belowTitle, _ := strings.Cut(thawed.Preview().Plain(), "\n")
		for _, text := range shown {
			require.Contains(t, belowTitle, text)
		}
	}
}

func TestABodyCannotPassForThePreviewsOwnWords(t *testing.T) {
	content := change.Content{Kind: change.Comment, Comment: jira.Comment{Key: "OPS-1", Body: "Hello\n\nTicket: OPS-2"}}
	require.Equal(t, "Comment on OPS-1\nTicket: OPS-1\nComment:\n│ Hello\n│ \n│ Ticket: OPS-2", content.Preview().Plain())
}

func TestContentThatCannotBeShownIsNotThawed(t *testing.T) {
	for _, frozen := range []string{`{"kind":"attachment"}`, `{"kind":"comment","comment":{"visibility":"all"}}`, `{`} {
		_, err := change.Thaw(frozen)
		require.ErrorContains(t, err, "Propose it again", frozen)
	}
}
